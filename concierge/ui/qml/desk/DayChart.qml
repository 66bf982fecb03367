pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Row {
    id: chart

    required property var days
    readonly property int most: Math.max(1, ...days.map(day => day.count))

    width: parent.width
    height: Theme.px(190)

    Repeater {
        model: chart.days

        Item {
            id: day

            required property var modelData
            required property int index
            readonly property bool today: index === chart.days.length - 1

            width: chart.width / chart.days.length
            height: chart.height
            Accessible.role: Accessible.StaticText
            Accessible.name: `${modelData.label}: ${modelData.count}`

            Label {
                id: count
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: bar.top
                anchors.bottomMargin: Theme.px(4)
                text: day.modelData.count || ""
                font.pixelSize: Theme.small
                font.weight: Font.Medium
                Accessible.ignored: true
            }

            Rectangle {
                id: bar
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: date.top
                anchors.bottomMargin: Theme.px(8)
                width: Math.round(day.width * 0.66)
                height: Theme.px(5) + (day.height - 2 * date.height - Theme.px(17)) * day.modelData.count / chart.most
                radius: Theme.px(6)
                color: day.modelData.count ? Theme.accentEdge : Theme.raised
            }

            Label {
                id: date
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.bottom
                text: day.modelData.day
                color: day.today ? Theme.text : Theme.muted
                font.pixelSize: Theme.small
                font.weight: day.today ? Font.Bold : Font.Normal
                Accessible.ignored: true
            }
        }
    }
}
