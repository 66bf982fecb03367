pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

Sheet {
    id: sheet

    required property var summary
    property bool mendable: false
    signal mendWanted(string file)

    visible: (summary?.problems.length ?? 0) > 0
    title: summary?.problemsTitle ?? ""

    Repeater {
        model: sheet.summary?.problems ?? []

        RowLayout {
            id: row

            required property var modelData

            width: parent?.width ?? 0
            spacing: Theme.gap

            Column {
                Layout.fillWidth: true
                spacing: Theme.px(4)

                Remark {
                    text: row.modelData.where
                    tone: row.modelData.unreadable ? Theme.bad : Theme.accentText
                }
                Note {
                    leftPadding: Theme.font(24) + Theme.px(10)
                    text: row.modelData.message
                }
            }

            Button {
                text: "Mend"
                kind: "soft"
                visible: sheet.mendable
                Accessible.description: row.modelData.where
                onClicked: sheet.mendWanted(row.modelData.file)
            }
        }
    }
}
