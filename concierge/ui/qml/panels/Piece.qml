import QtQuick
import "../kit"

// One picture, video or deck of a showcase, over its caption.
Pressable {
    id: piece

    required property string panel // that it opens
    required property int place
    required property string name
    required property string url
    required property string caption
    required property real shape
    required property real pictureHeight

    width: Math.max(Theme.target, Math.floor(pictureHeight * shape))
    text: name
    Accessible.description: caption

    contentItem: Column {
        spacing: Theme.px(8)

        Cover {
            width: piece.width
            height: piece.pictureHeight
            radius: Theme.px(10)
            url: piece.url

            Rectangle {
                anchors.centerIn: parent
                width: Theme.px(84)
                height: width
                radius: width / 2
                visible: piece.panel === "video"
                color: Theme.accent
                border.color: Theme.accentInk

                Icon {
                    anchors.centerIn: parent
                    name: "play"
                    size: parent.width / 2
                    colour: Theme.accentInk
                }
            }
        }

        Label {
            width: piece.width
            visible: text !== ""
            text: piece.caption
            color: piece.panel === "pictures" ? Theme.muted : Theme.accentText
            font.pixelSize: Theme.small
            maximumLineCount: 3
            elide: Text.ElideRight
        }
    }
}
