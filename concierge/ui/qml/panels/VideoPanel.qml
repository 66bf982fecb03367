import QtQuick
import "../kit"

Item {
    id: panel

    required property string title
    required property string poster
    required property string frame // empty until it plays
    required property bool playing
    required property bool failed
    required property real seconds
    required property real length
    readonly property Item firstStop: toggle

    signal toggled
    signal sought(real seconds)
    signal resized(int width, int height)

    function clock(time: real): string {
        return `${Math.floor(time / 60)}:${String(Math.floor(time % 60)).padStart(2, "0")}`;
    }

    Item {
        id: screen

        readonly property size pixels: Qt.size(width * Screen.devicePixelRatio, height * Screen.devicePixelRatio)

        x: Theme.px(20)
        y: x
        width: panel.width - 2 * x
        height: Math.max(0, controls.y - y - Theme.gap)
        onPixelsChanged: panel.resized(pixels.width, pixels.height)
        Accessible.role: Accessible.Animation
        Accessible.name: `Video: ${panel.title}`

        Image {
            anchors.fill: parent
            visible: !panel.frame && !panel.failed
            asynchronous: true
            source: width > 0 && height > 0 ? panel.poster : ""
            sourceSize: Qt.size(width, height)
            fillMode: Image.PreserveAspectFit
        }

        Image {
            objectName: "videoFrame"
            anchors.fill: parent
            visible: !panel.failed
            source: panel.frame
            fillMode: Image.PreserveAspectFit
            cache: false
        }

        Label {
            anchors.centerIn: parent
            visible: panel.failed
            text: "This video cannot be played."
            color: Theme.muted
        }

        TapHandler {
            onTapped: panel.toggled()
        }
    }

    MediaBar {
        id: controls
        title: panel.title

        Button {
            id: toggle
            text: panel.playing ? "Pause the video" : "Play the video"
            kind: "primary"
            symbol: panel.playing ? "pause" : "play"
            symbolOnly: true
            onClicked: panel.toggled()
        }

        Slider {
            id: slider
            width: Math.round(controls.width * 0.4)
            label: "Place in the video"
            to: Math.max(1, panel.length)
            stepSize: Math.min(5, to / 20)
            onMoved: panel.sought(Math.min(value, to - 0.5))

            Binding on value {
                when: !slider.pressed
                value: panel.seconds
                restoreMode: Binding.RestoreNone
            }
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: panel.clock(panel.seconds) + (controls.roomy ? ` / ${panel.clock(panel.length)}` : "")
            color: Theme.muted
            font.pixelSize: Theme.control
            font.features: ({
                    "tnum": 1
                })
        }
    }
}
