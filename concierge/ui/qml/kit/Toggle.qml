import QtQuick

// `on` only shows the state. Change its source in onClicked, and the binding survives.
Pressable {
    id: toggle

    property bool on: false

    padding: Theme.px(10)
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on

    contentItem: Item {
        implicitWidth: Math.ceil(label.implicitWidth) + Theme.px(20) + track.width
        implicitHeight: Math.max(label.implicitHeight, track.height)

        Label {
            id: label
            width: parent.width - track.width - Theme.px(20)
            anchors.verticalCenter: parent.verticalCenter
            text: toggle.text
            font.pixelSize: Theme.control
            Accessible.ignored: true
        }

        Rectangle {
            id: track
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.px(72)
            height: Theme.px(42)
            radius: height / 2
            color: toggle.on ? Theme.accent : Theme.raised
            border.color: Theme.outline
            border.width: toggle.on ? 0 : Theme.stroke

            Rectangle {
                x: toggle.on ? track.width - width - y : y
                y: Theme.px(7)
                width: track.height - 2 * y
                height: width
                radius: width / 2
                color: toggle.on ? Theme.accentInk : Theme.muted
            }
        }
    }
}
