import QtQuick

// Plain text with one stretch in another colour. Nothing else in the window uses markup; here all of it is escaped.
Label {
    required property string plain
    property int from: 0
    property int to: 0
    property color markColour: Theme.text

    function escaped(part: string): string {
        return part.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/\n/g, "<br>");
    }

    textFormat: Text.StyledText
    text: `${escaped(plain.slice(0, from))}<font color="${markColour}">${escaped(plain.slice(from, to))}</font>${escaped(plain.slice(to))}`
    Accessible.name: plain
}
