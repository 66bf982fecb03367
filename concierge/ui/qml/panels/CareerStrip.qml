pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Where this job falls among the others. Those in question are thicker, as well as coloured.
Item {
    id: strip

    required property var jobs
    required property string current
    required property var marked
    readonly property real laneHeight: 2.5 * Theme.small + Theme.px(30)
    readonly property real inset: Theme.px(24)

    implicitHeight: inset + laneHeight * (jobs.some(job => job.lane) ? 2 : 1)

    FontMetrics {
        id: metrics
        font.family: Theme.family
        font.pixelSize: Theme.small
        font.weight: Font.DemiBold
    }

    Rectangle {
        width: parent.width
        height: 1
        color: Theme.line
    }

    Repeater {
        model: strip.jobs

        Item {
            id: job

            required property var modelData
            readonly property bool current: modelData.id === strip.current
            readonly property bool marked: current || strip.marked.includes(modelData.id)

            function firstThatFits(texts: var): string {
                return texts.find(text => metrics.height && metrics.advanceWidth(text) < width - Theme.px(4)) ?? "";
            }

            x: Math.round(strip.width * modelData.from)
            y: strip.inset + modelData.lane * strip.laneHeight
            width: Math.max(Theme.px(6), Math.round(strip.width * (modelData.to - modelData.from)) - Theme.px(5))
            height: strip.laneHeight

            Label {
                text: job.firstThatFits([job.modelData.name, job.modelData.name.split(" ")[0], `${job.modelData.name.slice(0, 12)}…`])
                color: job.marked ? Theme.text : Theme.muted
                font.pixelSize: Theme.small
                font.weight: job.current ? Font.DemiBold : Font.Normal
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width
                height: Theme.px(job.marked ? 16 : 7)
                radius: height / 2
                color: job.current ? Theme.accentEdge : job.marked ? Theme.lit : Theme.outline
                border.color: Theme.accentEdge
                border.width: job.marked ? Math.max(1, Theme.px(2)) : 0
            }

            Label {
                anchors.bottom: parent.bottom
                text: job.firstThatFits([job.modelData.year])
                color: Theme.muted
                font.pixelSize: Theme.small
            }
        }
    }
}
