import QtQuick
import "../kit"

Pressable {
    id: row

    required property int number
    required property string requirement
    required property bool essential
    required property string verdict // empty while it is being looked into
    required property string note
    required property string place
    required property string quote
    readonly property string finding: ({
            "shown": "Shown",
            "partly": "Partly",
            "not found": "Not found"
        })[verdict] ?? "Checking…"
    readonly property color tint: verdict === "shown" ? Theme.good : verdict === "partly" ? Theme.accentText : Theme.muted

    text: [`${number}. ${requirement}`, finding, note, place].filter(part => part).join(". ")
    padding: Theme.px(14)
    leftPadding: Theme.px(20)
    rightPadding: Theme.px(20)
    fill: quote ? Theme.raised : "transparent"
    edge: quote ? "transparent" : Theme.line
    focusPolicy: quote ? Qt.TabFocus : Qt.NoFocus

    contentItem: Column {
        spacing: Theme.px(6)

        Row {
            spacing: Theme.gap

            Label {
                width: row.availableWidth - found.width - parent.spacing
                text: `${row.number}. ${row.requirement}`
                font.weight: Font.DemiBold
            }

            Label {
                id: found
                text: row.finding
                color: row.tint
                font.weight: Font.DemiBold
            }
        }

        Label {
            width: row.availableWidth
            visible: text !== ""
            text: [row.essential ? "" : "Desirable", row.note].filter(part => part).join("  ·  ")
            color: Theme.muted
            font.pixelSize: Theme.small
        }

        SourcedQuote {
            width: row.availableWidth
            visible: row.quote !== ""
            place: row.place
            quote: row.quote
            size: Theme.font(20)
        }
    }
}
