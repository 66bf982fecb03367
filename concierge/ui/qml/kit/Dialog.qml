import QtQuick
import QtQuick.Templates as T

// A modal card with a title and a close button. Its children form a column, and take `width: parent.width`.
T.Popup {
    id: dialog

    default property alias content: body.content
    property string title
    property real preferredWidth: Theme.font(26) * 28
    readonly property real room: Theme.windowHeight - Theme.keyboardHeight
    readonly property real mostContent: room - 2 * Theme.gap - 2 * padding - body.y // before it scrolls

    parent: T.Overlay.overlay
    x: Math.round((Theme.windowWidth - width) / 2)
    y: Math.round((room - height) / 2)
    width: Math.min(preferredWidth, Theme.windowWidth - 2 * Theme.gap)
    height: Math.min(body.y + body.implicitHeight + 2 * padding, room - 2 * Theme.gap)
    padding: Theme.px(32)
    modal: true
    focus: true
    popupType: T.Popup.Item
    closePolicy: T.Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: "#b0000000"
    }

    background: Card {
        border.width: Theme.stroke
    }

    contentItem: Item {
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title

        Heading {
            id: heading
            y: Math.max(0, (closer.height - height) / 2)
            width: parent.width - closer.width - Theme.gap
            text: dialog.title
            maximumLineCount: 2
            elide: Text.ElideRight
        }

        ScrollArea {
            id: body
            y: Math.max(heading.height, closer.height) + Theme.gap
            width: parent.width + barRoom
            height: parent.height - y
            spacing: Theme.px(18)
            label: dialog.title
        }

        Button {
            id: closer
            anchors.right: parent.right
            text: "Close"
            kind: "soft"
            symbol: "close"
            symbolOnly: true
            onClicked: dialog.close()
        }
    }
}
