import QtQuick
import "../kit"

Item {
    id: masthead

    required property Panel host
    required property string title
    property string eyebrow
    property string subtitle

    implicitHeight: lines.height

    Glow {
        host: masthead.host
        lit: !!masthead.host.light.spans.heading
    }

    Column {
        id: lines
        width: parent.width
        spacing: Theme.px(8)

        Eyebrow {
            width: parent.width
            visible: text !== ""
            text: masthead.eyebrow
        }

        Heading {
            width: parent.width
            text: masthead.title
            size: Theme.font(text.length > 60 || Theme.cramped ? 36 : text.length > 30 || width < Theme.px(560) ? 44 : 56)
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: masthead.subtitle
            color: Theme.muted
            font.pixelSize: Theme.font(30)
        }
    }
}
