import QtQuick
import QtQuick.Templates as T

T.TextField {
    id: field

    required property string label // its accessible name
    property real radius: Theme.radius

    implicitWidth: Theme.px(360)
    implicitHeight: Math.max(Theme.target, contentHeight + Theme.px(20))
    leftPadding: Theme.px(22)
    rightPadding: Theme.px(22)
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    font.family: Theme.family
    font.pixelSize: Theme.control
    Accessible.name: label

    background: FieldFrame {
        radius: field.radius
        focused: field.activeFocus
    }

    Label {
        x: field.leftPadding + Theme.px(3) // clear of the cursor
        width: field.width - x - field.rightPadding
        anchors.verticalCenter: parent.verticalCenter
        visible: !field.length && !field.preeditText
        text: field.placeholderText
        color: Theme.muted
        font: field.font
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
