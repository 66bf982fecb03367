pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// One message, beside what its writer asked and looked at.
Sheet {
    id: sheet

    required property var message // null for a moment, while the list grows shorter
    readonly property var lists: message?.lists ?? []
    readonly property bool beside: lists.length > 0 && width > Theme.font(25) * 44
    readonly property int fewLines: 4
    property bool whole: false
    signal replyWanted
    signal replyCopied
    signal contactCopied
    signal marked(bool done)
    signal deleteWanted

    Grid {
        id: halves

        readonly property real half: sheet.beside ? (width - spacing) / 2 : width

        width: parent.width
        columns: sheet.beside ? 2 : 1
        spacing: Theme.px(sheet.beside ? 48 : 18)

        Column {
            width: halves.half
            spacing: Theme.px(6)

            Eyebrow {
                width: parent.width
                text: (sheet.message?.isNew ? "New  ·  " : "") + (sheet.message?.when ?? "")
                color: sheet.message?.isNew ? Theme.accentText : Theme.muted
            }
            Heading {
                width: parent.width
                visible: text !== ""
                text: sheet.message?.sender ?? ""
                size: Theme.font(28)
            }
            Label {
                width: parent.width
                text: sheet.message?.contact || "No contact details"
                color: sheet.message?.contact ? Theme.text : Theme.muted
                font.weight: Font.Medium
            }
            Label {
                width: Math.min(parent.width, Theme.body * 44)
                topPadding: Theme.gap
                text: sheet.message?.note ?? ""
                color: Theme.prose
                lineHeight: 1.1
            }
        }

        Column {
            width: halves.half
            visible: sheet.lists.length > 0
            spacing: Theme.px(18)

            Repeater {
                model: sheet.lists

                Column {
                    id: list

                    required property var modelData

                    width: halves.half
                    spacing: Theme.px(6)

                    Eyebrow {
                        width: parent.width
                        text: list.modelData.title
                    }
                    Repeater {
                        model: Array.from(list.modelData.lines).slice(0, sheet.whole ? undefined : sheet.fewLines)

                        Note {
                            required property var modelData

                            text: modelData.mark ? `${modelData.text}  ·  ${modelData.mark}` : modelData.text
                            color: modelData.mark ? Theme.accentText : Theme.text
                            maximumLineCount: sheet.whole ? 30 : 2
                            elide: Text.ElideRight
                        }
                    }
                }
            }
            Button {
                text: sheet.whole ? "Show less" : "Show the whole visit"
                kind: "soft"
                visible: Array.from(sheet.lists).some(list => list.lines.length > sheet.fewLines || Array.from(list.lines).some(line => line.text.length > 100))
                onClicked: sheet.whole = !sheet.whole
            }
        }
    }

    Buttons {
        Button {
            text: "Draft an email"
            kind: sheet.message?.followedUp ? "soft" : "primary"
            symbol: "message"
            visible: !Theme.kiosk && (sheet.message?.hasEmail ?? false)
            onClicked: sheet.replyWanted()
        }
        Button {
            text: sheet.message?.followedUp ? "Followed up" : "Mark as followed up"
            kind: sheet.message?.followedUp ? "selected" : "soft"
            symbol: sheet.message?.followedUp ? "check" : ""
            Accessible.checkable: true
            Accessible.checked: kind === "selected"
            onClicked: sheet.marked(!sheet.message.followedUp)
        }
        Button {
            text: "Copy contact"
            kind: "soft"
            visible: !!sheet.message?.contact
            onClicked: sheet.contactCopied()
        }
        Button {
            text: "Copy a reply"
            kind: "soft"
            visible: !Theme.kiosk && !!sheet.message?.contact
            onClicked: sheet.replyCopied()
        }
        Button {
            text: "Delete"
            kind: "soft"
            symbol: "trash"
            symbolOnly: true
            onClicked: sheet.deleteWanted()
        }
    }
}
