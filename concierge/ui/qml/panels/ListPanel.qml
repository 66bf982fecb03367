pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

PagedPanel {
    id: panel

    Grid {
        id: grid
        width: parent.width
        columns: panel.narrow || panel.card.count <= 4 ? 1 : Math.max(2, Math.min(4, Math.floor(width / (Theme.body * 12.5))))
        spacing: Theme.px(columns > 1 ? 4 : 10)

        Repeater {
            model: panel.card.tiles

            Tile {
                required property var modelData

                width: Math.floor((grid.width + grid.spacing) / grid.columns - grid.spacing)
                host: panel
                entry: modelData
                beside: grid.columns === 1
                onClicked: panel.chosen(modelData.id)
            }
        }
    }
}
