import QtQuick
import "../kit"

// A text field under its name.
Labelled {
    id: entry

    property alias text: field.text
    property alias hint: field.placeholderText
    property alias field: field
    property bool secret: false
    signal edited
    signal accepted

    TextField {
        id: field
        width: parent.width
        label: entry.label
        echoMode: entry.secret ? TextInput.Password : TextInput.Normal
        autoScroll: activeFocus // or a long value shows its end
        onTextEdited: entry.edited()
        onAccepted: entry.accepted()
    }
}
