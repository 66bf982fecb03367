import QtQuick
import "../kit"

// What stands where a list has nothing in it yet.
Column {
    id: empty

    required property string symbol
    required property string title
    required property string text

    width: parent.width
    padding: Theme.px(48)
    spacing: Theme.px(14)

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Theme.px(96)
        height: width
        radius: width / 2
        color: Theme.lit

        Icon {
            anchors.centerIn: parent
            name: empty.symbol
            colour: Theme.accentText
            size: Theme.px(44)
        }
    }

    Heading {
        width: empty.width - 2 * empty.padding
        text: empty.title
        size: Theme.font(28)
        horizontalAlignment: Text.AlignHCenter
    }

    Note {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(empty.width - 2 * empty.padding, Theme.font(20) * 30)
        text: empty.text
        horizontalAlignment: Text.AlignHCenter
    }
}
