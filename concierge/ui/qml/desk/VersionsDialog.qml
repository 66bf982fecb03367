pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// What the open file held before each save.
Dialog {
    id: dialog

    required property var editor

    title: "Earlier versions"

    Repeater {
        model: dialog.editor.now.versions

        RowLayout {
            id: version

            required property var modelData
            required property int index

            width: parent?.width ?? 0
            spacing: Theme.gap

            Column {
                Layout.fillWidth: true
                Note {
                    text: version.modelData.differs
                    color: Theme.text
                }
                Note {
                    text: `Replaced: ${version.modelData.when}`
                }
            }
            Button {
                text: "Restore"
                Accessible.description: version.modelData.differs
                onClicked: {
                    dialog.close();
                    dialog.editor.restoreVersion(version.index);
                }
            }
        }
    }
}
