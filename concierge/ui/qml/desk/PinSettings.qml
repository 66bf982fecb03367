import QtQuick
import "../kit"

Sheet {
    id: sheet

    required property var lock

    function choose() {
        lock.choose(pin.text, again.text);
        pin.field.clear();
        again.field.clear();
    }

    title: "PIN"

    Note {
        text: (sheet.lock.now.isSet ? "A PIN is set." : "No PIN is set yet.") + " In kiosk mode it is needed to open this desk or to leave. It has 4 to 12 digits."
    }

    Row {
        width: parent.width
        spacing: Theme.px(10)

        Entry {
            id: pin
            width: (parent.width - parent.spacing) / 2
            label: "New PIN"
            secret: true
            onAccepted: again.field.forceActiveFocus()
        }
        Entry {
            id: again
            width: pin.width
            label: "The same again"
            secret: true
            onAccepted: sheet.choose()
        }
    }

    Remark {
        text: sheet.lock.now.problem
    }

    Buttons {
        Button {
            text: sheet.lock.now.isSet ? "Change the PIN" : "Set the PIN"
            enabled: pin.text !== ""
            onClicked: sheet.choose()
        }
        Button {
            text: "Remove the PIN"
            kind: "soft"
            visible: sheet.lock.now.isSet && !Theme.kiosk
            onClicked: sheet.lock.remove()
        }
    }
}
