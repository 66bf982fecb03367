pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Column {
    id: list

    required property var steps

    objectName: "steps"
    spacing: Theme.px(7)

    Repeater {
        model: list.steps

        Label {
            id: step

            required property var modelData
            readonly property bool running: modelData.state === "running"

            width: list.width
            leftPadding: font.pixelSize * 1.6
            text: modelData.label
            color: Theme.muted
            font.pixelSize: Theme.font(20)
            horizontalAlignment: Text.AlignLeft

            Icon {
                y: size * 0.1
                visible: !step.running
                size: step.font.pixelSize
                name: step.modelData.state === "failed" ? "close" : "check"
                colour: step.modelData.state === "failed" ? Theme.muted : Theme.good
            }

            Rectangle {
                x: width / 3
                y: width / 2
                width: step.font.pixelSize * 0.6
                height: width
                radius: width / 2
                visible: step.running
                color: Theme.accentEdge
            }
        }
    }
}
