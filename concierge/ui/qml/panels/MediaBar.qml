import QtQuick
import "../kit"

// The foot of a picture or a video: what it belongs to, and its controls.
Item {
    id: bar

    default property alias controls: row.data
    required property string title
    readonly property bool roomy: width > Theme.body * 34

    x: Theme.px(28)
    y: parent.height - height - Theme.px(20)
    width: parent.width - 2 * x
    height: row.height

    Heading {
        anchors.verticalCenter: parent.verticalCenter
        width: row.x - Theme.gap
        visible: width > 5 * size
        text: bar.title
        size: Theme.font(26)
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }

    Row {
        id: row
        x: bar.width - width
        spacing: Theme.gap
    }
}
