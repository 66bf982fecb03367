import QtQuick
import "../kit"

Panel {
    id: panel

    required property var message
    required property string ownerName

    // A binding would be broken by the first key pressed, and speech could then no longer fill the form.
    function fill() {
        if (note.text !== message.now.note) {
            note.text = message.now.note;
            note.cursorPosition = note.length;
        }
        if (contact.text !== message.now.contact)
            contact.text = message.now.contact;
    }

    card: [message.now.note, message.now.contact]
    spacing: Theme.px(14)
    onCardChanged: fill()

    Heading {
        width: parent.width
        text: panel.ownerName ? `Leave ${panel.ownerName} a message` : "Leave a message"
        size: Theme.font(Theme.cramped || Theme.keyboardHeight ? 32 : 44)
    }

    Label {
        width: parent.width
        visible: !Theme.keyboardHeight
        bottomPadding: Theme.gap
        text: "Say it or type it. It is saved on this device only when you send it, and no other visitor can see it."
        color: Theme.muted
        font.pixelSize: Theme.control
    }

    Eyebrow {
        width: parent.width
        text: note.length > 0.8 * panel.message.now.longestNote ? `Your message  ·  ${panel.message.now.longestNote - note.length} characters left` : "Your message"
    }

    TextArea {
        id: note
        width: parent.width
        label: "Your message"
        minimumLines: Theme.keyboardHeight || Theme.cramped ? 2 : 5
        onTextEdited: {
            if (length > panel.message.now.longestNote)
                remove(cursorPosition - (length - panel.message.now.longestNote), cursorPosition);
            panel.message.edit(text, panel.message.now.contact);
        }
    }

    Eyebrow {
        width: parent.width
        topPadding: Theme.gap
        text: "How to reach you"
    }

    TextField {
        id: contact
        width: parent.width
        label: "How to reach you"
        placeholderText: "An email address or a phone number"
        maximumLength: panel.message.now.longestContact
        onTextEdited: panel.message.edit(panel.message.now.note, text)
        onAccepted: send.forceActiveFocus(Qt.TabFocusReason)
    }

    Label {
        id: problem
        width: parent.width
        visible: text !== ""
        text: panel.message.now.problem
        color: Theme.bad
        font.pixelSize: Theme.control
        Accessible.role: Accessible.AlertMessage
        onTextChanged: {
            if (problem.text)
                panel.spotlight(problem);
        }
    }

    Flow {
        width: parent.width
        topPadding: Theme.gap
        spacing: Theme.gap

        Button {
            id: send
            text: "Send message"
            kind: "primary"
            symbol: "check"
            enabled: note.text.trim() !== ""
            onClicked: panel.message.send()
        }

        Button {
            text: "Discard"
            onClicked: panel.message.cancel()
        }
    }
}
