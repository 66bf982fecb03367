import QtQuick
import "../kit"

// The light behind a quoted passage. It reaches a little beyond its parent, so that lighting moves no text.
Rectangle {
    id: glow

    required property Panel host
    required property bool lit
    property Item spot: glow // the part to scroll to

    function call() {
        if (lit)
            host.spotlight(spot);
    }

    objectName: "glow"
    anchors.fill: parent
    anchors.margins: -Theme.px(10)
    anchors.leftMargin: -Theme.px(20)
    anchors.rightMargin: -Theme.px(16)
    z: -1
    visible: lit
    radius: Theme.px(12)
    color: Theme.lit
    border.color: Theme.accentEdge
    border.width: Theme.highContrast ? Theme.stroke : 0
    onLitChanged: call()
    Component.onCompleted: call()

    Rectangle {
        y: Theme.px(12)
        width: Theme.px(5)
        height: parent.height - 2 * y
        radius: width / 2
        color: Theme.accentEdge
    }
}
