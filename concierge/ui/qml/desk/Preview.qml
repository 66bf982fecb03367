pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../panels"

// The card that a visitor would see, drawn smaller where its room is narrow.
Card {
    id: root

    required property var preview
    required property bool hidden
    readonly property real shrink: Math.max(0.7, Math.min(1, width / Theme.px(1000)))

    function load() {
        if (stage.panel !== preview.panel)
            stage.sourceComponent = null; // a panel must never see another kind's card
        stage.panel = preview.panel;
        stage.card = preview.card;
        stage.sourceComponent = ({
                item: item,
                profile: profile,
                skills: skills
            })[preview.panel];
    }

    objectName: "preview"
    onPreviewChanged: load()
    Component.onCompleted: load()

    Eyebrow {
        id: caption
        x: Theme.px(28)
        y: Theme.px(20)
        text: root.hidden ? "Hidden from visitors" : "What visitors see"
        color: root.hidden ? Theme.accentText : Theme.muted
    }

    Loader {
        id: stage

        property string panel
        property var card

        y: caption.y + caption.height
        width: Math.round(root.width / root.shrink)
        height: Math.max(0, Math.round((root.height - y) / root.shrink))
        scale: root.shrink
        transformOrigin: Item.TopLeft
    }

    Component {
        id: item
        ItemPanel {
            card: stage.card
        }
    }

    Component {
        id: profile
        ProfilePanel {
            card: stage.card
        }
    }

    Component {
        id: skills
        SkillsPanel {
            card: stage.card
        }
    }
}
