import QtQuick
import "../kit"

// A control under its name.
Column {
    id: labelled

    required property string label

    width: parent?.width ?? 0
    spacing: Theme.px(8)

    Note {
        text: labelled.label
        font.weight: Font.Medium
        Accessible.ignored: true
    }
}
