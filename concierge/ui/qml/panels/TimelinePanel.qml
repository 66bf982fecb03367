pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

PagedPanel {
    id: panel

    readonly property real inset: Theme.px(12)
    readonly property real inner: width - 2 * padding
    readonly property real trackX: narrow ? 0 : Math.round(inner * 0.5)
    readonly property real trackWidth: inner - trackX

    Item {
        width: parent.width
        height: Theme.small * 1.5
        visible: !panel.narrow

        Repeater {
            model: panel.card.ticks

            Label {
                required property var modelData

                x: panel.inset + panel.trackX + panel.trackWidth * modelData.at
                visible: x + width <= panel.inner + panel.inset
                text: modelData.year
                color: Theme.muted
                font.pixelSize: Theme.small
            }
        }
    }

    Repeater {
        model: panel.card.tiles

        Pressable {
            id: row

            required property var modelData
            readonly property var quote: panel.quoteOf(modelData.id)
            readonly property bool marked: !!quote || panel.light.marked.includes(modelData.id)
            readonly property bool stressed: marked || !panel.light.marked.length

            width: parent.width
            text: [modelData.title, modelData.organisation].filter(part => part).join(", ")
            padding: panel.inset
            verticalPadding: Theme.px(14)
            fill: marked ? Theme.lit : "transparent"
            edge: quote || (marked && Theme.highContrast) ? Theme.accentEdge : "transparent"
            Accessible.description: marked ? "In question" : ""
            onClicked: panel.chosen(modelData.id)
            onQuoteChanged: {
                if (quote)
                    panel.spotlight(row);
            }
            Component.onCompleted: {
                if (marked && !panel.light.quotes.length)
                    panel.spotlight(row);
            }

            contentItem: Item {
                implicitHeight: passage.y + (passage.visible ? passage.height : -Theme.gap)

                Column {
                    id: words
                    width: panel.narrow ? parent.width : panel.trackX - Theme.px(24)
                    spacing: Theme.px(3)

                    Heading {
                        width: parent.width
                        text: row.modelData.title
                        size: Theme.font(26)
                    }

                    Label {
                        width: parent.width
                        visible: text !== ""
                        text: row.modelData.organisation
                        color: Theme.prose
                        font.pixelSize: Theme.control
                    }

                    Label {
                        width: parent.width
                        visible: text !== ""
                        text: [row.modelData.period, row.modelData.lasted].filter(part => part).join("  ·  ")
                        color: Theme.muted
                        font.pixelSize: Theme.small
                    }
                }

                Item {
                    id: track
                    x: panel.trackX
                    y: panel.narrow ? words.height + Theme.gap : Math.round((words.height - height) / 2)
                    width: panel.trackWidth
                    height: Theme.px(22)

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: parent.width
                        height: Math.max(1, Theme.px(2))
                        color: Theme.line
                    }

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        x: Math.min(track.width * row.modelData.from, track.width - width)
                        width: Math.max(height, track.width * (row.modelData.to - row.modelData.from))
                        height: row.stressed ? track.height : Theme.px(10)
                        radius: height / 2
                        visible: row.modelData.to > 0
                        color: row.stressed ? Theme.accentEdge : Theme.outline
                    }
                }

                Label {
                    id: passage
                    y: Math.max(words.height, track.y + track.height) + Theme.gap
                    width: parent.width
                    visible: text !== ""
                    text: row.quote?.text ?? ""
                    font.pixelSize: Theme.control
                }
            }
        }
    }
}
