import QtQuick
import "../kit"

Flow {
    width: parent.width
    spacing: Theme.px(10)
}
