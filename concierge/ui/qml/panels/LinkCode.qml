import QtQuick
import "../kit"

// A link is never opened here: the visitor takes it away on their phone.
Row {
    id: row

    required property var link

    spacing: Theme.px(18)

    QrCode {
        id: code
        visible: row.link.code !== ""
        code: row.link.code
        label: row.link.address
    }

    Column {
        y: Math.max(0, (code.height - height) / 2)
        width: row.width - (code.visible ? code.width + row.spacing : 0)
        spacing: Theme.px(4)

        Label {
            width: parent.width
            text: row.link.address.startsWith(row.link.label) ? "Take it with you" : row.link.label
            font.pixelSize: Theme.font(20)
            font.weight: Font.DemiBold
        }

        Label {
            width: parent.width
            text: row.link.address
            color: Theme.muted
            font.pixelSize: Theme.font(17)
            maximumLineCount: 4
            elide: Text.ElideRight
        }
    }
}
