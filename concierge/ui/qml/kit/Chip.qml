import QtQuick

// A tag or a skill. It is not a control: for that, use a Button.
Rectangle {
    id: chip

    required property string text
    property bool lit: false
    property real maximumWidth: Infinity

    implicitWidth: Math.min(maximumWidth, Math.ceil(label.implicitWidth) + 2 * label.x)
    implicitHeight: label.implicitHeight + 2 * label.y
    radius: Theme.px(12)
    color: lit ? Theme.accent : Theme.raised
    border.color: Theme.accentEdge
    border.width: lit ? Theme.stroke : 0

    Label {
        id: label
        x: Theme.px(16)
        y: Theme.px(10)
        width: chip.width - 2 * x
        text: chip.text
        color: chip.lit ? Theme.accentInk : Theme.text
        font.pixelSize: Theme.font(21)
        font.weight: chip.lit ? Font.Bold : Font.Medium
    }
}
