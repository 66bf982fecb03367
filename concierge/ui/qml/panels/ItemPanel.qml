pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Panel {
    id: panel

    readonly property bool hasSide: card.illustrated || card.links.length > 0
    readonly property bool twoColumns: hasSide && !narrow

    signal pictureChosen(int index)

    Grid {
        id: grid
        width: parent.width
        columns: panel.twoColumns ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.px(28)

        Column {
            width: panel.twoColumns ? grid.width - side.width - grid.columnSpacing : grid.width
            spacing: Theme.px(30)

            Masthead {
                width: parent.width
                host: panel
                eyebrow: panel.card.eyebrow
                title: panel.card.title
                subtitle: panel.card.organisation
            }

            Passages {
                width: parent.width
                visible: panel.card.blocks.length > 0
                host: panel
            }

            Item {
                width: parent.width
                height: tags.height
                visible: panel.card.tags.length > 0

                Glow {
                    host: panel
                    lit: !!panel.light.spans.tags
                }

                Chips {
                    id: tags
                    width: parent.width
                    host: panel
                    names: panel.card.tags
                }
            }
        }

        Column {
            id: side
            width: Math.round(panel.twoColumns ? grid.width * (panel.card.illustrated ? 0.38 : 0.33) : grid.width)
            visible: panel.hasSide
            spacing: Theme.px(18)

            Cover {
                width: parent.width
                height: Math.round(width * 0.66)
                visible: panel.card.illustrated && !panel.card.pictures.length
                art: Object.assign({}, panel.card.cover, {
                    url: ""
                })
            }

            Flow {
                width: parent.width
                visible: panel.card.pictures.length > 0
                spacing: Theme.px(10)

                Repeater {
                    model: Math.min(panel.card.pictures.length, 4) // the gallery has the rest

                    Pressable {
                        id: thumbnail

                        required property int index

                        width: Math.floor(index ? (side.width - 2 * Theme.px(10)) / 3 : side.width)
                        height: Math.max(Theme.target, Math.round(width * 0.66))
                        text: `Enlarge picture ${index + 1} of ${panel.card.pictures.length}`
                        onClicked: panel.pictureChosen(index)

                        contentItem: Cover {
                            art: Object.assign({}, panel.card.cover, {
                                url: panel.card.pictures[thumbnail.index]
                            })
                        }
                    }
                }
            }

            Repeater {
                model: panel.card.links

                LinkCode {
                    required property var modelData

                    width: side.width
                    link: modelData
                }
            }
        }
    }

    // Holds the strip at the foot of the card while there is room.
    Item {
        width: parent.width
        height: Math.max(strip.height, panel.height - 2 * panel.padding - grid.height - panel.spacing)
        visible: panel.card.career.length > 0 && !panel.narrow

        CareerStrip {
            id: strip
            anchors.bottom: parent.bottom
            width: parent.width
            jobs: panel.card.career
            current: panel.card.id
            marked: panel.light.marked
        }
    }
}
