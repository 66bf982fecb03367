import QtQuick

Text {
    textFormat: Text.PlainText // the default would fetch an <img> in a visitor's question
    wrapMode: Text.Wrap
    color: Theme.text
    font.family: Theme.family
    font.pixelSize: Theme.body
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
