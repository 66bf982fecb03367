import QtQuick
import QtQuick.Templates as T

// It grows with its text. The ScrollArea around it follows the cursor.
T.TextArea {
    id: area

    required property string label // its accessible name
    property int minimumLines: 3

    implicitWidth: Theme.px(360)
    implicitHeight: Math.max(Theme.target, Math.max(contentHeight, minimumLines * font.pixelSize * 1.25) + topPadding + bottomPadding)
    padding: Theme.px(18)
    leftPadding: Theme.px(22)
    textFormat: TextEdit.PlainText
    wrapMode: TextEdit.Wrap
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    font.family: Theme.family
    font.pixelSize: Theme.control
    activeFocusOnTab: true
    Accessible.name: label
    // Tab must lead out, or a keyboard user is trapped.
    Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
    Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)

    background: FieldFrame {
        focused: area.activeFocus
    }

    Label {
        x: area.leftPadding
        y: area.topPadding
        width: area.width - area.leftPadding - area.rightPadding
        visible: !area.length && !area.preeditText
        text: area.placeholderText
        color: Theme.muted
        font: area.font
        Accessible.ignored: true
    }
}
