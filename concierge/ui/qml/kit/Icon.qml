import QtQuick

// The names are in drawings.py.
Image {
    required property string name
    property color colour: Theme.text
    property int size: Theme.font(26)

    width: size
    height: size
    sourceSize: Qt.size(size, size)
    source: name ? `image://icon/${name}/${String(colour).slice(-6)}` : ""
    Accessible.ignored: true
}
