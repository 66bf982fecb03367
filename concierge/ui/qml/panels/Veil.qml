import QtQuick
import "../kit"

// Fades in what lies beneath. It takes only a few frames, because the voice needs the processor at the same moment.
Rectangle {
    id: veil

    function lift() {
        opacity = Theme.reducedMotion ? 0 : 0.75;
    }

    anchors.fill: parent
    anchors.margins: Theme.stroke
    radius: Theme.cardRadius
    color: Theme.surface
    opacity: 0
    visible: opacity > 0

    Timer {
        interval: 50
        repeat: true
        running: veil.opacity > 0
        onTriggered: veil.opacity = Math.max(0, veil.opacity - 0.25)
    }
}
