pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Pictures, a video and a deck, each whole. Those in a row share a height, so tall ones stand side by side.
Column {
    id: showcase

    required property list<var> rows
    required property real tallest

    signal opened(string panel, int place)

    spacing: Theme.px(20)

    Repeater {
        model: showcase.rows.length

        Row {
            id: row

            required property int index
            readonly property var pieces: Array.from(showcase.rows[index] ?? [])
            readonly property real shapes: pieces.reduce((sum, piece) => sum + piece.shape, 0)

            spacing: Theme.px(14)

            Repeater {
                model: row.pieces

                Piece {
                    pictureHeight: Math.floor(Math.min(showcase.tallest, (showcase.width - row.spacing * (row.pieces.length - 1)) / row.shapes))
                    onClicked: showcase.opened(panel, place)
                }
            }
        }
    }
}
