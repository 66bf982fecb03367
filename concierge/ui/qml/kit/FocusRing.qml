import QtQuick

// Drawn inside its parent, so that a scroll area never clips it, and in two tones, so that it shows on any fill.
Rectangle {
    id: ring

    objectName: "focusRing"
    anchors.fill: parent
    z: 1
    color: "transparent"
    border.color: Theme.text
    border.width: Math.max(3, Theme.px(4))

    Rectangle {
        anchors.fill: parent
        anchors.margins: ring.border.width
        radius: Math.max(0, ring.radius - ring.border.width)
        color: "transparent"
        border.color: Theme.background
        border.width: Math.max(2, Theme.px(3))
    }
}
