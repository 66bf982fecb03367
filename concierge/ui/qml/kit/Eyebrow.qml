import QtQuick

// The small line above a heading.
Label {
    color: Theme.accentText
    font.pixelSize: Theme.small
    font.weight: Font.DemiBold
    font.capitalization: Font.AllUppercase
    font.letterSpacing: Theme.small / 14
}
