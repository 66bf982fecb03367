import QtQuick
import QtQuick.Dialogs as System
import "../kit"

// A button that opens the system's file dialog, and that files can be dropped on.
Button {
    id: chooser

    required property string folder // where to look first, as a URL
    required property string filter
    property bool several: false

    signal chosen(list<string> urls)

    symbol: "add"
    kind: drop.containsDrag ? "primary" : "outline"
    maximumWidth: parent?.width ?? Infinity
    onClicked: picker.open()

    DropArea {
        id: drop
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: dropped => chooser.chosen(dropped.urls.slice(0, chooser.several ? undefined : 1).map(String))
    }

    System.FileDialog {
        id: picker
        objectName: "picker"
        title: chooser.text
        currentFolder: chooser.folder
        fileMode: chooser.several ? System.FileDialog.OpenFiles : System.FileDialog.OpenFile
        nameFilters: [chooser.filter]
        onAccepted: chooser.chosen(selectedFiles.map(String))
    }
}
