import QtQuick
import "../kit"

// What the right PIN leads to.
Dialog {
    id: dialog

    required property var door

    title: "Owner"
    preferredWidth: Theme.font(26) * 20
    visible: door.now.choosing
    onClosed: {
        if (door.now.choosing)
            door.relock();
    }

    Button {
        width: parent.width
        text: "Open the desk"
        kind: "primary"
        onClicked: dialog.door.openDesk("")
    }

    Button {
        width: parent.width
        text: "Leave kiosk mode"
        onClicked: dialog.door.leaveKiosk()
    }

    Button {
        width: parent.width
        text: "Quit Concierge"
        onClicked: dialog.door.quit()
    }
}
