import QtQuick
import "../kit"

// The owner's words under the name of where they are from.
Column {
    id: sourced

    required property string place
    required property string quote
    required property int size

    spacing: Theme.px(4)

    Label {
        width: parent.width
        text: sourced.place
        color: Theme.accentText
        font.pixelSize: Theme.small
        font.weight: Font.Medium
    }

    Label {
        width: parent.width
        text: `“${sourced.quote}”`
        color: Theme.prose
        font.pixelSize: sourced.size
        maximumLineCount: 4
        elide: Text.ElideRight
    }
}
