import QtQuick
import "../kit"

// Dark on white in every theme, because that is what cameras expect.
Rectangle {
    id: plate

    required property string code
    required property string label

    objectName: "qrCode"
    implicitWidth: Math.max(132, Theme.px(156))
    height: width
    radius: Theme.px(10)
    color: "white"
    border.color: Theme.line
    border.width: Theme.dark ? 0 : 1
    Accessible.role: Accessible.Graphic
    Accessible.name: `QR code: ${label}`

    Image {
        anchors.fill: parent
        source: plate.width > 0 ? plate.code : ""
        sourceSize: Qt.size(plate.width, plate.width)
        smooth: false
    }
}
