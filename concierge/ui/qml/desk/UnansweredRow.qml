pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

Column {
    id: row

    required property var group
    signal answerWanted
    signal dismissed

    width: parent?.width ?? 0
    spacing: Theme.px(18)

    Rule {}

    RowLayout {
        width: parent.width
        spacing: Theme.px(10)

        Column {
            Layout.fillWidth: true
            spacing: Theme.px(4)

            Label {
                width: parent.width
                text: row.group.question
                font.weight: Font.Medium
                maximumLineCount: 3
                elide: Text.ElideRight
            }
            Repeater {
                model: row.group.others
                Note {
                    required property string modelData
                    text: `“${modelData}”`
                    maximumLineCount: 1
                    elide: Text.ElideRight
                }
            }
            Note {
                text: row.group.wrongAnswer
                maximumLineCount: 2
                elide: Text.ElideRight
            }
            Note {
                text: row.group.detail
                color: Theme.accentText
                font.pixelSize: Theme.small
            }
        }

        Button {
            text: row.group.wrongAnswer ? "Correct it" : "Answer this"
            kind: "primary"
            Accessible.description: row.group.question
            onClicked: row.answerWanted()
        }
        Button {
            text: "Dismiss"
            kind: "quiet"
            symbol: "close"
            symbolOnly: true
            Accessible.description: row.group.question
            onClicked: row.dismissed()
        }
    }
}
