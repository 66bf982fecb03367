import QtQuick

Label {
    property int size: Theme.heading

    font.pixelSize: size
    font.weight: Font.Bold
    font.letterSpacing: -size / 45
    Accessible.role: Accessible.Heading
}
