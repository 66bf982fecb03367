import QtQuick
import "../kit"

// A quiet line of explanation, as wide as its column.
Label {
    width: parent?.width ?? 0
    visible: text !== ""
    color: Theme.muted
    font.pixelSize: Theme.font(20)
    lineHeight: 1.1
}
