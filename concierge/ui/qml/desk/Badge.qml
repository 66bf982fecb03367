import QtQuick
import "../kit"

Rectangle {
    id: badge

    required property int count

    visible: count > 0
    width: Math.max(height, number.implicitWidth + Theme.px(16))
    height: Theme.font(30)
    radius: height / 2
    color: Theme.accent

    Label {
        id: number
        anchors.centerIn: parent
        text: badge.count > 99 ? "99+" : badge.count
        color: Theme.accentInk
        font.pixelSize: Theme.small
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}
