pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Sheet {
    id: sheet

    required property var settings
    readonly property var now: settings.now

    title: "Listening"

    DevicePicker {
        label: "Microphone"
        devices: sheet.now.microphones
        value: sheet.now.microphone
        onOpened: sheet.settings.shown()
        onChosen: name => sheet.settings.choose("microphone", name)
    }

    Labelled {
        label: "Say something, and the bars should light up"

        Row {
            id: meter

            readonly property int bars: 32
            readonly property int lit: Math.round(sheet.now.level * bars)

            objectName: "levelMeter"
            width: parent.width
            spacing: Theme.px(5)
            Accessible.role: Accessible.ProgressBar
            Accessible.name: "Microphone level"

            Repeater {
                model: meter.bars

                Rectangle {
                    required property int index

                    width: (meter.width + meter.spacing) / meter.bars - meter.spacing
                    height: Theme.px(22)
                    radius: Theme.px(5)
                    color: index < meter.lit ? Theme.good : Theme.raised
                }
            }
        }
    }

    Choice {
        label: "When it listens"
        options: [["tap", "After a tap"], ["hands-free", "Hands-free"]]
        value: sheet.now.listen
        onChosen: mode => sheet.settings.choose("listen", mode)
    }
    Note {
        text: sheet.now.listen === "tap" ? "The microphone is heard only after a visitor taps. Best in a busy hall." : "It always listens, and a visitor can talk over it. Best in a quiet room."
    }

    Choice {
        label: "Speech recognition (each is downloaded once)"
        options: [["tiny", "Fastest"], ["base", "Balanced"], ["small", "Most accurate"]]
        value: sheet.now.whisper
        onChosen: size => sheet.settings.choose("whisper", size)
    }
}
