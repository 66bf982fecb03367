pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Panel {
    id: panel

    spacing: Theme.px(30)

    Heading {
        width: parent.width
        text: panel.card.groups.length ? "Skills" : "No skills are listed"
        size: Theme.font(Theme.cramped ? 32 : 44)
    }

    Repeater {
        model: panel.card.groups

        Item {
            id: group

            required property var modelData
            required property int index

            width: parent.width
            height: lines.height

            Glow {
                host: panel
                lit: !!panel.light.spans[group.index] || (!panel.light.quotes.length && group.modelData.skills.some(panel.isTopic))
            }

            Column {
                id: lines
                width: parent.width
                spacing: Theme.gap

                Eyebrow {
                    width: parent.width
                    visible: text !== ""
                    text: group.modelData.name
                }

                Chips {
                    width: parent.width
                    host: panel
                    names: group.modelData.skills
                }
            }
        }
    }
}
