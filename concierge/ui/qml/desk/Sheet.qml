import QtQuick
import "../kit"

// A card as tall as its column. Its children take `width: parent.width`.
Card {
    id: sheet

    default property alias content: column.data
    property alias spacing: column.spacing
    property string title
    readonly property int padding: Theme.px(28)

    width: parent?.width ?? 0
    implicitHeight: column.height + 2 * padding

    Column {
        id: column
        x: sheet.padding
        y: sheet.padding
        width: sheet.width - 2 * sheet.padding
        spacing: Theme.px(18)

        Heading {
            width: parent.width
            visible: text !== ""
            text: sheet.title
            size: Theme.font(28)
        }
    }
}
