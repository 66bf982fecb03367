pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

Panel {
    id: panel

    signal messageWanted
    signal takeawayWanted

    spacing: Theme.px(32)

    Grid {
        id: grid
        width: parent.width
        columns: panel.narrow ? 1 : 2
        spacing: Theme.px(32)

        Column {
            width: panel.narrow || !vcard.visible ? grid.width : grid.width - vcard.width - grid.spacing
            spacing: Theme.px(24)

            Masthead {
                width: parent.width
                host: panel
                eyebrow: panel.card.name ? "Get in touch" : ""
                title: panel.card.name || "Get in touch"
            }

            Repeater {
                model: panel.card.details

                Column {
                    id: detail

                    required property var modelData

                    width: parent.width

                    Label {
                        text: detail.modelData.label
                        color: Theme.muted
                        font.pixelSize: Theme.small
                    }

                    Label {
                        width: parent.width
                        text: detail.modelData.value
                        font.pixelSize: Theme.font(28)
                    }
                }
            }

            Button {
                text: "Leave a message"
                kind: "primary"
                symbol: "message"
                maximumWidth: parent.width
                onClicked: panel.messageWanted()
            }

            Button {
                text: "Get this on your phone"
                symbol: "phone"
                maximumWidth: parent.width
                onClicked: panel.takeawayWanted()
            }
        }

        Column {
            id: vcard
            width: Math.min(grid.width, Math.max(230, Theme.px(340)))
            visible: panel.card.vcard !== ""
            spacing: Theme.gap

            QrCode {
                width: parent.width
                code: panel.card.vcard
                label: "contact card"
            }

            Label {
                width: parent.width
                text: "Scan to save the contact"
                color: Theme.muted
                font.pixelSize: Theme.small
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    Rectangle {
        width: parent.width
        height: 1
        visible: panel.card.links.length > 0
        color: Theme.line
    }

    Grid {
        id: links
        width: parent.width
        columns: panel.narrow ? 1 : width > Theme.body * 42 && panel.card.links.length > 2 ? 3 : 2
        spacing: Theme.px(20)

        Repeater {
            model: panel.card.links

            LinkCode {
                required property var modelData

                width: Math.floor((links.width + links.spacing) / links.columns - links.spacing)
                link: modelData
            }
        }
    }
}
