import QtQuick
import "../kit"

Panel {
    id: panel

    spacing: Theme.px(32)

    Item {
        width: parent.width
        height: Math.max(masthead.height, face.visible ? face.height : 0)

        Cover {
            id: face
            width: Math.round(Math.min(Theme.px(180), parent.width / 5))
            height: width
            visible: !Theme.cramped && panel.card.name !== ""
            radius: width / 2
            art: panel.card.cover
            portrait: true
        }

        Masthead {
            id: masthead
            x: face.visible ? face.width + Theme.px(40) : 0
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x
            host: panel
            eyebrow: panel.card.eyebrow
            title: panel.card.name || "About"
            subtitle: panel.card.headline
        }
    }

    StandNote {
        maximumWidth: parent.width
        text: panel.card.note
    }

    Passages {
        width: parent.width
        host: panel
    }
}
