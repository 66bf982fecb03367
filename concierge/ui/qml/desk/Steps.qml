pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Column {
    id: list

    required property var steps

    width: parent.width
    visible: steps.length > 0
    spacing: Theme.px(6)

    Repeater {
        model: list.steps
        Remark {
            required property var modelData
            text: modelData.label
            symbol: modelData.failed ? "warning" : "check"
            ink: Theme.muted
        }
    }
}
