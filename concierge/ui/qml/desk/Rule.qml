import QtQuick
import "../kit"

Rectangle {
    width: parent?.width ?? 0
    height: 1
    color: Theme.line
}
