import QtQuick
import QtQuick.Layouts
import "../kit"

// A question that opens to show the steps and the answer.
Column {
    id: row

    required property var turn
    property bool open: false

    width: parent?.width ?? 0
    spacing: Theme.gap

    Rule {}

    Pressable {
        width: parent.width
        text: row.turn.question
        onClicked: row.open = !row.open

        contentItem: RowLayout {
            spacing: Theme.gap

            Column {
                Layout.fillWidth: true
                spacing: Theme.px(4)

                Label {
                    width: parent.width
                    text: row.turn.question
                    font.weight: Font.Medium
                    maximumLineCount: row.open ? 30 : 1
                    elide: Text.ElideRight
                }
                Note {
                    text: row.turn.detail
                    font.pixelSize: Theme.small
                }
            }
            Chip {
                text: "Unanswered"
                visible: row.turn.declined
            }
            Icon {
                name: row.open ? "up" : "down"
                colour: Theme.muted
            }
        }
    }

    Steps {
        steps: row.open ? row.turn.steps : []
    }

    Note {
        text: row.open ? row.turn.answer : ""
        color: Theme.text
        font.pixelSize: Theme.control
    }
}
