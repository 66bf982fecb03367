import QtQuick
import "../kit"

// The two ways to ask, and the controls of the voice.
Column {
    id: dock

    required property var app
    required property bool large
    readonly property var voice: app.voice
    readonly property string mode: voice.now.state
    readonly property bool talking: mode === "speaking" || mode === "paused"
    readonly property string heard: voice.now.heard

    signal rested

    function isTalkKey(event: var): bool {
        return event.key === Qt.Key_F2 || (event.key === Qt.Key_Space && !(Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit));
    }

    function hold(down: bool, event: var) {
        event.accepted = true;
        if (event.isAutoRepeat)
            return;
        if (down)
            voice.press();
        else
            voice.release();
    }

    function startTyping(text: string) {
        field.forceActiveFocus();
        field.insert(field.length, text);
    }

    // After a question: a typist can type the next one, and on a touch screen the keyboard goes away.
    function takeFocus(typing: bool) {
        if (typing)
            field.forceActiveFocus();
        else
            rested();
    }

    function forget() {
        // Only a change of text empties the undo history, where the next visitor could find the last one's words.
        field.text = " ";
        field.text = "";
    }

    function submit() {
        if (!field.text.trim())
            return;
        app.dialogue.ask(field.text);
        forget();
        if (Theme.keyboardHeight)
            rested();
    }

    spacing: Theme.px(Theme.cramped ? 8 : 14)

    Item {
        width: parent.width
        height: Math.max(orb.height, words.height)

        TalkButton {
            id: orb
            anchors.bottom: parent.bottom
            width: 2 * Theme.px(dock.large ? 88 : Theme.cramped || Theme.shortSide < 800 ? 56 : 68)
            voice: dock.voice
            beat: dock.app.dialogue.now.said
        }

        Column {
            id: words
            x: orb.width + Theme.px(dock.large ? 26 : 16)
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x - (controls.width ? controls.width + Theme.gap : 0)

            Heading {
                objectName: "status"
                width: parent.width
                visible: !(Theme.cramped && dock.heard)
                text: dock.voice.now.status
                color: ["off", "unavailable"].includes(dock.mode) ? Theme.text : orb.micOn || dock.mode === "thinking" ? orb.colour : Theme.accentText
                size: Theme.font(dock.large ? 46 : 38)
                wrapMode: Text.NoWrap
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(18)
            }

            Label {
                readonly property int tail: Math.round(2.6 * width / font.pixelSize) // about two lines

                width: parent.width
                visible: dock.heard !== "" || dock.voice.now.apologising || !Theme.cramped
                text: !dock.heard ? dock.voice.now.hint : dock.heard.length > tail ? `“…${dock.heard.slice(-tail)}”` : `“${dock.heard}”`
                color: dock.heard || dock.voice.now.apologising ? Theme.text : Theme.muted
                font.pixelSize: Theme.font(dock.large ? 24 : dock.heard ? 22 : 19)
            }
        }

        Row {
            id: controls
            anchors.right: parent.right
            anchors.verticalCenter: orb.verticalCenter
            width: dock.talking ? implicitWidth : second.visible ? second.width : 0
            spacing: Theme.px(8)

            Button {
                visible: dock.talking
                text: dock.mode === "paused" ? "Resume" : "Pause"
                kind: "soft"
                symbol: dock.mode === "paused" ? "play" : "pause"
                symbolOnly: true
                onClicked: dock.mode === "paused" ? dock.voice.resume() : dock.voice.pause()
            }

            Button {
                id: second

                readonly property bool stops: dock.talking || dock.mode === "thinking"

                visible: stops || dock.app.dialogue.now.caption !== ""
                text: stops ? "Stop" : "Repeat"
                kind: "soft"
                symbol: stops ? "stop" : "repeat"
                symbolOnly: true
                onClicked: stops ? dock.voice.stop() : dock.voice.repeat()
            }
        }
    }

    Row {
        spacing: Theme.px(8)

        TextField {
            id: field
            width: dock.width - (send.visible ? send.width + parent.spacing : 0)
            label: "Type a question"
            placeholderText: dock.mode === "unavailable" ? "Your question" : "Or type a question"
            maximumLength: dock.app.dialogue.now.longestQuestion
            onAccepted: dock.submit()
        }

        Button {
            id: send
            width: field.height
            height: field.height
            visible: field.length > 0
            text: "Ask"
            kind: "primary"
            symbol: "forward"
            symbolOnly: true
            onClicked: dock.submit()
        }
    }
}
