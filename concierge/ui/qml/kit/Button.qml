import QtQuick

Pressable {
    id: button

    property string kind: "outline" // or "primary", "selected", "soft", "quiet", "danger"
    property string symbol // an Icon's name
    property bool symbolOnly: false // the text is then only its accessible name
    property real maximumWidth: Infinity // longer text wraps
    readonly property string look: enabled || kind !== "primary" ? kind : "soft"
    readonly property color ink: ({
            primary: Theme.accentInk,
            selected: Theme.background,
            danger: Theme.bad
        })[look] ?? Theme.text
    readonly property real symbolRoom: symbol ? glyph.size + (symbolOnly ? 0 : Theme.px(10)) : 0

    implicitWidth: Math.min(maximumWidth, Math.max(Theme.target, implicitContentWidth + leftPadding + rightPadding))
    horizontalPadding: Theme.px(symbolOnly ? 10 : 24)
    verticalPadding: Theme.px(10)
    radius: Math.min(height, Math.max(Theme.target, Theme.control * 2)) / 2
    fill: ({
            primary: Theme.accent,
            selected: Theme.text,
            soft: Theme.raised
        })[look] ?? "transparent"
    edge: look === "primary" ? Theme.accentEdge : kind === "danger" ? Theme.bad : kind === "outline" || (kind === "soft" && Theme.highContrast) ? Theme.outline : "transparent"
    font.pixelSize: Theme.control

    contentItem: Item {
        implicitWidth: button.symbolRoom + (button.symbolOnly ? 0 : Math.ceil(label.implicitWidth))
        implicitHeight: button.symbolOnly ? glyph.size : label.implicitHeight

        Icon {
            id: glyph
            x: Math.max(0, Math.round((parent.width - parent.implicitWidth) / 2))
            anchors.verticalCenter: parent.verticalCenter
            name: button.symbol
            colour: button.ink
            size: Theme.font(button.symbolOnly ? 28 : 26)
        }

        Label {
            id: label
            x: glyph.x + button.symbolRoom
            width: parent.width - x
            anchors.verticalCenter: parent.verticalCenter
            visible: !button.symbolOnly
            text: button.symbolOnly ? "" : button.text
            color: button.ink
            horizontalAlignment: Text.AlignLeft
            font.pixelSize: button.font.pixelSize
            font.weight: Font.Medium
            Accessible.ignored: true
        }
    }
}
