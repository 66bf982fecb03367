pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// An item's pictures have a pane of their own, so they stay in view wherever the voice is in its words. With no room
// for two panes, they come first. An item without, such as a job, has a code in the corner and the career beneath it.
Item {
    id: root

    required property var card
    property alias light: panel.light
    readonly property bool narrow: width < Theme.body * 30
    readonly property bool illustrated: card.showcase.length > 0
    readonly property bool twoPanes: illustrated && !narrow
    readonly property var cornerLink: illustrated || narrow || !card.links[0]?.code ? null : card.links[0]
    readonly property bool linkQuoted: Array.from(light.quotes).some(quote => /^(https?|mailto):/.test(quote.text))

    signal mediaOpened(string panel, int place)

    // "The link is on the screen" must be true, though its code lies below the pictures.
    Timer {
        interval: 60
        running: root.linkQuoted && !root.cornerLink
        onTriggered: root.twoPanes ? side.reveal(sideLinks) : panel.reveal(footLinks)
    }

    Panel {
        id: panel
        width: root.twoPanes ? Math.round(root.width * 0.47) : root.width
        height: strip.visible ? strip.y : root.height
        spacing: Theme.px(28)
        card: root.card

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

        Media {
            rows: root.twoPanes ? [] : Array.from(root.card.showcase).slice(0, 1)
        }

        Passages {
            width: parent.width
            visible: root.card.blocks.length > 0
            host: panel
        }

        Media {
            rows: root.twoPanes ? [] : Array.from(root.card.showcase).slice(1)
        }

        AllPictures {
            visible: !root.twoPanes && root.card.morePictures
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

        Links {
            id: footLinks
            links: root.twoPanes ? [] : Array.from(root.card.links).slice(root.cornerLink ? 1 : 0)
        }
    }

    ScrollArea {
        id: side
        x: panel.width - padding / 2
        width: root.width - x
        height: panel.height
        visible: root.twoPanes
        padding: Theme.px(28)
        spacing: Theme.px(22)
        label: "Pictures"

        Media {
            rows: root.twoPanes ? root.card.showcase : []
        }

        AllPictures {
            visible: root.card.morePictures
        }

        Links {
            id: sideLinks
            links: root.twoPanes ? root.card.links : []
        }
    }

    CareerStrip {
        id: strip
        x: panel.padding
        y: parent.height - height - Theme.px(28)
        width: parent.width - 2 * x
        visible: jobs.length > 0 && !root.narrow && parent.height > 4 * height
        jobs: root.card.career
        current: root.card.id
        marked: panel.light.marked
    }

    component Media: Showcase {
        width: parent.width
        visible: rows.length > 0
        tallest: Math.max(Theme.target, root.height * 0.7)
        onOpened: (panel, place) => root.mediaOpened(panel, place)
    }

    component AllPictures: Button {
        text: `All ${root.card.pictureCount} pictures`
        maximumWidth: parent.width
        onClicked: root.mediaOpened("pictures", 0)
    }

    component Links: Column {
        id: column

        required property list<var> links

        width: parent.width
        visible: links.length > 0
        spacing: Theme.px(22)

        Repeater {
            model: column.links

            LinkCode {
                required property var modelData

                width: column.width
                link: modelData
            }
        }
    }
}
