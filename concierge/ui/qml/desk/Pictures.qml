pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs as System
import "../kit"

Labelled {
    id: pictures

    required property var names
    required property string folder // where to look first, as a URL
    signal chosen(string url)
    signal removed(string name)

    Buttons {
        Repeater {
            model: pictures.names

            Button {
                required property string modelData

                text: modelData.split("/").pop()
                kind: "soft"
                symbol: "close"
                maximumWidth: pictures.width
                Accessible.name: `Remove ${text}`
                onClicked: pictures.removed(modelData)
            }
        }

        Button {
            text: "Choose a picture"
            symbol: "add"
            kind: drop.containsDrag ? "primary" : "outline"
            onClicked: picker.open()

            DropArea {
                id: drop
                anchors.fill: parent
                onEntered: drag => drag.accepted = drag.hasUrls
                onDropped: dropped => pictures.chosen(String(dropped.urls[0]))
            }
        }
    }

    System.FileDialog {
        id: picker
        objectName: "picker"
        title: "Choose a picture"
        currentFolder: pictures.folder
        nameFilters: ["Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg *.PNG *.JPG *.JPEG)"]
        onAccepted: pictures.chosen(String(selectedFile))
    }
}
