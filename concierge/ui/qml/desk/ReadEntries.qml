pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A CV's entries as they were read, each with the part of the page that it came from.
Sheet {
    id: sheet

    required property var entries
    signal corrected(string entry, string how)

    visible: entries.length > 0
    title: "Check these against your CV"

    Repeater {
        model: sheet.entries

        Column {
            id: entry

            required property var modelData

            objectName: "readEntry"
            width: parent?.width ?? 0
            spacing: Theme.px(10)

            Rule {}
            Remark {
                text: entry.modelData.doubt
                tone: Theme.accentText
            }

            Rectangle {
                width: parent.width
                height: (page.visible ? page.height : written.height) + 2 * written.y
                radius: Theme.px(8)
                color: page.visible ? "white" : Theme.background
                border.color: Theme.outline

                Image {
                    id: page
                    objectName: "pagePart"
                    x: written.x
                    y: written.y
                    width: Math.min(written.width, Theme.px(implicitWidth * 0.8))
                    height: implicitWidth ? width * implicitHeight / implicitWidth : 0
                    visible: entry.modelData.picture !== ""
                    source: entry.modelData.picture
                    mipmap: true
                    Accessible.role: Accessible.Graphic
                    Accessible.name: entry.modelData.written
                }
                Note {
                    id: written
                    x: Theme.px(12)
                    y: Theme.px(10)
                    width: parent.width - 2 * x
                    visible: !page.visible
                    text: entry.modelData.written
                }
            }

            Note {
                text: `Title: ${entry.modelData.title || "none found"}`
                color: Theme.text
            }
            Note {
                text: `Organisation: ${entry.modelData.organisation || "none found"}`
                color: Theme.text
            }
            Note {
                text: entry.modelData.details
            }

            Buttons {
                Button {
                    text: "That’s right"
                    kind: "soft"
                    symbol: "check"
                    visible: entry.modelData.doubt !== ""
                    Accessible.description: entry.modelData.written
                    onClicked: sheet.corrected(entry.modelData.id, "confirm")
                }
                Button {
                    text: "Swap them"
                    kind: "soft"
                    Accessible.description: entry.modelData.written
                    onClicked: sheet.corrected(entry.modelData.id, "swap")
                }
                Button {
                    text: "Part of the entry before"
                    kind: "soft"
                    visible: entry.modelData.above !== ""
                    Accessible.description: `Join ${entry.modelData.written} to ${entry.modelData.above}`
                    onClicked: sheet.corrected(entry.modelData.id, "merge")
                }
            }
        }
    }
}
