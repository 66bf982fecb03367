import QtQuick
import "../kit"

// One item of a list: its cover above its words, or beside them.
Pressable {
    id: tile

    required property Panel host
    required property var entry
    required property bool beside
    readonly property var quote: host.quoteOf(entry.id)
    readonly property bool lit: !!quote || host.light.marked.includes(entry.id)

    text: [entry.title, entry.organisation].filter(part => part).join(", ")
    padding: Theme.px(12)
    radius: Theme.px(24)
    fill: lit ? Theme.lit : "transparent"
    edge: lit ? Theme.accentEdge : "transparent"
    onQuoteChanged: {
        if (quote)
            host.spotlight(tile);
    }

    contentItem: Item {
        implicitHeight: Math.max(cover.height, words.y + words.height + (tile.beside ? 0 : Theme.px(6)))

        Cover {
            id: cover
            width: Math.round(tile.beside ? parent.width * (0.21) : parent.width)
            height: Math.round(width * 0.62)
            art: tile.entry.cover
            backdrop: tile.lit ? Theme.lit : Theme.surface
        }

        Column {
            id: words
            x: tile.beside ? cover.width + Theme.px(26) : Theme.px(4)
            y: tile.beside ? Math.max(0, Math.round((cover.height - height) / 2)) : cover.height + Theme.px(14)
            width: parent.width - x
            spacing: Theme.px(5)

            Heading {
                width: parent.width
                text: tile.entry.title
                size: Theme.font(tile.beside ? 28 : 25)
            }

            Label {
                width: parent.width
                visible: text !== ""
                text: [tile.entry.organisation, tile.entry.period].filter(part => part).join("  ·  ")
                color: Theme.accentText
                font.pixelSize: Theme.small
                font.weight: Font.Medium
            }

            Label {
                width: parent.width
                visible: text !== ""
                text: tile.quote?.text || tile.entry.summary
                color: tile.quote?.text ? Theme.text : Theme.muted
                font.pixelSize: Theme.font(tile.beside ? 22 : 20)
                maximumLineCount: tile.quote?.text ? 20 : tile.lit ? 4 : 2
                elide: Text.ElideRight
            }
        }
    }
}
