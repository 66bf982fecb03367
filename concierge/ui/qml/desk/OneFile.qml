import QtQuick
import "../kit"

// A photo, a logo, a video or a deck.
Labelled {
    id: field

    required property string name
    required property string filter
    required property string folder

    signal chosen(list<string> urls)
    signal removed

    Buttons {
        Button {
            visible: field.name !== ""
            text: field.name.split("/").pop()
            kind: "soft"
            symbol: "close"
            maximumWidth: field.width
            Accessible.name: `Remove ${text}`
            onClicked: field.removed()
        }

        FileChooser {
            text: `Choose a ${field.label.toLowerCase()}`
            folder: field.folder
            filter: field.filter
            onChosen: urls => field.chosen(urls)
        }
    }
}
