pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// An item's first picture, large, with the next few beneath. The gallery has them all.
Flow {
    id: pictures

    required property var card
    readonly property int count: Math.min(card.pictures.length, 4)
    readonly property int abreast: Math.max(2, count - 1)

    signal chosen(int index)

    spacing: Theme.px(10)

    Cover {
        width: pictures.width
        height: Math.round(width * 0.64)
        visible: !pictures.count
        art: pictures.card.cover
        url: ""
    }

    Repeater {
        model: pictures.count

        Pressable {
            id: thumbnail

            required property int index

            width: index ? Math.floor((pictures.width + pictures.spacing) / pictures.abreast - pictures.spacing) : pictures.width
            height: Math.max(Theme.target, Math.round(width * 0.64))
            text: `Enlarge picture ${index + 1} of ${pictures.card.pictures.length}`
            onClicked: pictures.chosen(index)

            contentItem: Cover {
                art: pictures.card.cover
                url: pictures.card.pictures[thumbnail.index]
            }
        }
    }
}
