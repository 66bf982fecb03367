import QtQuick
import "kit"

// Only the frame, so that it is on screen at once. The rest is loaded when Python sets `app`.
Window {
    id: window

    required property bool kiosk
    property var app: null

    function fitScreen() {
        if (kiosk) {
            // On a bare X server there is no window manager to do this.
            setGeometry(Screen.virtualX, Screen.virtualY, Screen.width, Screen.height);
            showFullScreen();
        } else {
            showNormal();
        }
        requestActivate();
    }

    title: "Concierge"
    width: Math.max(minimumWidth, Math.min(1600, Screen.desktopAvailableWidth))
    height: Math.max(minimumHeight, Math.min(900, Screen.desktopAvailableHeight - 60))
    minimumWidth: 600
    minimumHeight: 560
    color: Theme.background

    Component.onCompleted: {
        Theme.windowWidth = Qt.binding(() => width);
        Theme.windowHeight = Qt.binding(() => height);
        fitScreen();
    }
    onKioskChanged: fitScreen()
    onVisibilityChanged: shown => {
        if (kiosk && shown !== Window.FullScreen && shown !== Window.Hidden)
            Qt.callLater(fitScreen);
    }
    onAppChanged: {
        if (!app)
            return;
        kiosk = Qt.binding(() => app.door.now.kiosk);
        content.setSource("Rooms.qml", {
            app: app
        });
    }
    onClosing: close => {
        close.accepted = !kiosk;
        if (kiosk && app)
            app.door.leaveKiosk();
    }

    Loader {
        id: content
        anchors.fill: parent
        focus: true
    }
}
