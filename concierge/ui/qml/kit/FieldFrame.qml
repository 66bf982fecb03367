import QtQuick

Rectangle {
    required property bool focused

    radius: Theme.radius
    color: Theme.background
    border.color: focused ? Theme.text : Theme.outline
    border.width: focused ? Math.max(3, Theme.px(3)) : Theme.stroke
}
