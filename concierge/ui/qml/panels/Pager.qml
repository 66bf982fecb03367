import QtQuick
import "../kit"

Row {
    id: pager

    required property int page
    required property int pages

    signal turned(int page)

    visible: pages > 1
    spacing: Theme.gap

    Button {
        text: "Previous page"
        symbol: "left"
        symbolOnly: true
        enabled: pager.page > 0
        onClicked: pager.turned(pager.page - 1)
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        text: `${pager.page + 1} of ${pager.pages}`
        color: Theme.muted
        font.pixelSize: Theme.control
    }

    Button {
        text: "Next page"
        symbol: "right"
        symbolOnly: true
        enabled: pager.page + 1 < pager.pages
        onClicked: pager.turned(pager.page + 1)
    }
}
