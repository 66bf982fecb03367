pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A vacancy's requirements, each with what the portfolio shows of it.
Panel {
    id: panel

    signal quoteChosen(string id, string quote)

    spacing: Theme.px(10)

    Heading {
        width: parent.width
        text: panel.card.title
        size: Theme.font(Theme.cramped ? 32 : 44)
    }

    Repeater {
        model: panel.card.rows.length // a count, so that a row which has not changed is not built again

        RoleRow {
            required property int index
            readonly property var row: panel.card.rows[index]

            width: parent.width
            number: index + 1
            requirement: row?.text ?? ""
            essential: row?.essential ?? true
            verdict: row?.verdict ?? ""
            note: row?.note ?? ""
            place: row?.evidence[0]?.place ?? ""
            quote: row?.evidence[0]?.quote ?? ""
            onClicked: {
                if (quote)
                    panel.quoteChosen(row.evidence[0].id, quote);
            }
        }
    }
}
