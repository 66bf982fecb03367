pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// One field of a form, of whichever kind, with its problems beneath it.
Column {
    id: root

    required property var field
    required property string value
    required property var problems
    required property string folder
    signal edited(string text)
    signal pictureChosen(string url)

    spacing: Theme.px(8)

    Loader {
        width: parent.width
        sourceComponent: ({
                text: line,
                names: line,
                flag: flag,
                pictures: pictures
            })[root.field.kind] ?? lines
    }

    Repeater {
        model: root.problems
        Remark {
            required property string modelData
            text: modelData
        }
    }

    Component {
        id: line
        Entry {
            label: root.field.label
            hint: root.field.hint
            text: root.value
            onEdited: root.edited(text)
        }
    }

    Component {
        id: lines
        Labelled {
            label: root.field.label

            TextArea {
                width: parent.width
                label: root.field.label
                minimumLines: 1
                placeholderText: root.field.hint
                text: root.value
                onTextEdited: root.edited(text)
            }
        }
    }

    Component {
        id: flag
        Toggle {
            horizontalPadding: 0
            text: root.field.label
            on: root.value !== ""
            onClicked: root.edited(on ? "" : "true")
        }
    }

    Component {
        id: pictures
        Pictures {
            label: root.field.label
            folder: root.folder
            names: root.value ? root.value.split("\n") : []
            onRemoved: name => root.edited(names.filter(each => each !== name).join("\n"))
            onChosen: url => root.pictureChosen(url)
        }
    }
}
