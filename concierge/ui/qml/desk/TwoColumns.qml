import QtQuick
import "../kit"

// A scrolling page of sheets: two columns where there is room, else one above the other.
ScrollArea {
    id: page

    property alias first: firstColumn.data
    property alias second: secondColumn.data
    property real share: 0.5 // of the width, for the first
    readonly property bool wide: width > Theme.font(25) * 48

    backdrop: Theme.background

    Grid {
        id: grid
        width: parent.width
        columns: page.wide ? 2 : 1
        spacing: Theme.px(20)

        Column {
            id: firstColumn
            width: page.wide ? Math.round((grid.width - grid.spacing) * page.share) : grid.width
            spacing: grid.spacing
        }

        Column {
            id: secondColumn
            width: page.wide ? grid.width - grid.spacing - firstColumn.width : grid.width
            spacing: grid.spacing
        }
    }
}
