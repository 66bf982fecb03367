import QtQuick

Rectangle {
    radius: Theme.cardRadius
    color: Theme.surface
    border.color: Theme.line
    border.width: Theme.highContrast ? Theme.stroke : 0
}
