import QtQuick
import "../kit"

// A line with a sign before it, so that its meaning is not in its colour alone.
Item {
    id: remark

    required property string text
    property string symbol: "warning"
    property color tone: symbol === "check" ? Theme.good : Theme.bad
    property color ink: Theme.text

    width: parent?.width ?? 0
    implicitHeight: label.implicitHeight
    visible: text !== ""

    Icon {
        id: sign
        name: remark.symbol
        colour: remark.tone
        size: Theme.font(24)
    }

    Label {
        id: label
        x: sign.width + Theme.px(10)
        width: remark.width - x
        text: remark.text
        color: remark.ink
        font.pixelSize: Theme.font(20)
    }
}
