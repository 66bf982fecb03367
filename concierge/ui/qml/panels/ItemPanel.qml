pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// An item with pictures has them in a column beside its words. One without, such as a job, has only a code in the
// corner, and the career beneath it.
Item {
    id: root

    required property var card
    property alias light: panel.light
    readonly property var cornerLink: card.illustrated || panel.narrow || !card.links[0]?.code ? null : card.links[0]
    readonly property bool twoColumns: card.illustrated && !panel.narrow

    signal pictureChosen(int index)

    Panel {
        id: panel
        width: parent.width
        height: strip.visible ? strip.y : parent.height
        card: root.card

        Grid {
            id: grid
            width: parent.width
            columns: root.twoColumns ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.px(28)

            Column {
                width: root.twoColumns ? grid.width - side.width - grid.columnSpacing : grid.width
                spacing: Theme.px(28)

                Item {
                    width: parent.width
                    height: Math.max(masthead.height, corner.visible ? corner.height : 0)

                    Masthead {
                        id: masthead
                        width: corner.visible ? corner.x - Theme.margin : parent.width
                        host: panel
                        eyebrow: root.card.eyebrow
                        title: root.card.title
                        subtitle: root.card.organisation
                    }

                    QrCode {
                        id: corner
                        x: parent.width - width
                        visible: root.cornerLink !== null
                        code: root.cornerLink?.code ?? ""
                        label: root.cornerLink?.address ?? ""
                    }
                }

                Passages {
                    width: parent.width
                    visible: root.card.blocks.length > 0
                    host: panel
                }

                Item {
                    width: parent.width
                    height: tags.height
                    visible: root.card.tags.length > 0

                    Glow {
                        host: panel
                        lit: !!panel.light.spans.tags
                    }

                    Chips {
                        id: tags
                        width: parent.width
                        host: panel
                        names: root.card.tags
                    }
                }
            }

            Column {
                id: side
                width: root.twoColumns ? Math.round(grid.width * 0.42) : grid.width
                spacing: Theme.px(22)

                Pictures {
                    width: parent.width
                    visible: root.card.illustrated
                    card: root.card
                    onChosen: index => root.pictureChosen(index)
                }

                Repeater {
                    model: root.card.links.slice(root.cornerLink ? 1 : 0)

                    LinkCode {
                        required property var modelData

                        width: side.width
                        link: modelData
                    }
                }
            }
        }
    }

    CareerStrip {
        id: strip
        x: panel.padding
        y: parent.height - height - Theme.px(28)
        width: parent.width - 2 * x
        visible: jobs.length > 0 && !panel.narrow && parent.height > 4 * height
        jobs: root.card.career
        current: root.card.id
        marked: panel.light.marked
    }
}
