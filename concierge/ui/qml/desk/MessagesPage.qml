pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

ScrollArea {
    id: page

    required property var desk
    readonly property var messages: desk.now.messages
    readonly property var now: messages.now

    label: "Messages"
    backdrop: Theme.background

    Column {
        width: parent.width
        spacing: Theme.px(16)

        Sheet {
            height: Math.max(implicitHeight, page.height)
            visible: page.now.total === 0

            Empty {
                topPadding: page.height / 4
                symbol: "message"
                title: page.desk.now.lock.now.sealed ? "No messages to show" : "No messages yet"
                text: "Visitors can leave you a note and a way to reach them. It is kept on this computer, and appears here."
            }
        }

        RowLayout {
            width: parent.width
            visible: page.now.total > 0

            Heading {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.px(28)
                text: page.now.total === 1 ? "1 message" : `${page.now.total} messages`
                size: Theme.font(28)
            }
            ExportButton {
                name: "messages"
                folder: page.desk.now.documents
                onChosen: url => page.messages.exportTo(url)
            }
        }

        Repeater {
            model: page.now.rows

            Sheet {
                id: message

                required property var modelData

                spacing: Theme.gap

                RowLayout {
                    width: parent.width
                    spacing: Theme.px(10)

                    Column {
                        Layout.fillWidth: true
                        spacing: Theme.px(4)

                        Eyebrow {
                            text: (message.modelData.isNew ? "New  ·  " : "") + message.modelData.when
                            color: message.modelData.isNew ? Theme.accentText : Theme.muted
                        }
                        Label {
                            width: parent.width
                            text: message.modelData.contact || "No contact details"
                            color: message.modelData.contact ? Theme.text : Theme.muted
                            font.weight: Font.Bold
                        }
                    }
                    Button {
                        text: "Copy contact"
                        kind: "soft"
                        visible: message.modelData.contact !== ""
                        onClicked: page.messages.copy(message.modelData.contact)
                    }
                    Button {
                        text: "Delete"
                        kind: "soft"
                        symbol: "trash"
                        symbolOnly: true
                        onClicked: {
                            deleting.message = message.modelData;
                            deleting.open();
                        }
                    }
                }

                Label {
                    width: Math.min(parent.width, Theme.body * 44)
                    text: message.modelData.note
                    lineHeight: 1.1
                }
            }
        }

        Button {
            text: "Show more"
            kind: "soft"
            visible: page.now.more
            onClicked: page.messages.showMore()
        }
    }

    Dialog {
        id: deleting

        property var message

        title: "Delete this message?"

        Note {
            text: `“${deleting.message?.note}”`
            maximumLineCount: 4
            elide: Text.ElideRight
        }
        Buttons {
            Button {
                text: "Cancel"
                onClicked: deleting.close()
            }
            Button {
                text: "Delete for good"
                kind: "danger"
                onClicked: {
                    deleting.close();
                    page.messages.remove(deleting.message.id);
                }
            }
        }
    }
}
