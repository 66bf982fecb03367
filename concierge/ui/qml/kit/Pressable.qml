pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T

// Anything that can be tapped: it is large enough, has a name, takes Space and Enter, and shows its focus.
T.AbstractButton {
    id: control

    property real radius: Theme.radius
    property color fill: "transparent"
    property color edge: "transparent"
    readonly property bool pressable: true // for Focus.js

    implicitWidth: Math.max(Theme.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    focusPolicy: Qt.TabFocus
    hoverEnabled: false
    opacity: enabled ? 1 : 0.45
    Accessible.role: Accessible.Button
    Accessible.name: text
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()

    background: Rectangle {
        radius: control.radius
        color: control.down ? Qt.tint(control.fill, Qt.alpha(Theme.muted, 0.3)) : control.fill
        border.color: control.edge
        border.width: control.edge.a > 0 ? Theme.stroke : 0
    }

    Loader {
        anchors.fill: parent
        z: 1
        active: control.visualFocus
        sourceComponent: FocusRing {
            radius: control.radius
        }
    }
}
