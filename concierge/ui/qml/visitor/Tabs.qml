pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// As many sections as fit, and a button for the rest.
Item {
    id: tabs

    required property var stage
    required property bool lit
    readonly property var titles: stage.now.tabs
    readonly property int current: lit ? stage.now.tab : -1
    readonly property int inset: Theme.px(18)
    readonly property int fitting: {
        const widths = titles.map(widthOf);
        if (widths.reduce((sum, each) => sum + each, 0) <= width)
            return titles.length;
        let room = width - widthOf("More") - Theme.font(36);
        const count = widths.findIndex(each => (room -= each) < 0);
        return count < 2 ? 0 : count;
    }

    signal moreWanted

    function widthOf(title: string): real {
        return metrics.height ? Math.max(Theme.target, Math.ceil(metrics.advanceWidth(title)) + 2 * inset + 1) : 0;
    }

    height: row.height

    FontMetrics {
        id: metrics
        font.family: Theme.family
        font.pixelSize: Theme.control
        font.weight: Font.Medium
    }

    Row {
        id: row

        Repeater {
            model: tabs.titles.slice(0, tabs.fitting)

            Button {
                required property string modelData
                required property int index

                text: modelData
                kind: index === tabs.current ? "selected" : "quiet"
                horizontalPadding: tabs.inset
                Accessible.role: Accessible.PageTab
                Accessible.selected: index === tabs.current
                onClicked: tabs.stage.openTab(index)
            }
        }

        Button {
            visible: tabs.fitting < tabs.titles.length
            text: tabs.fitting ? "More" : "Browse"
            kind: !tabs.fitting ? "outline" : tabs.current >= tabs.fitting ? "selected" : "quiet"
            symbol: "down"
            horizontalPadding: tabs.inset
            onClicked: tabs.moreWanted()
        }
    }
}
