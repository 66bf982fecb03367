import QtQuick
import "../kit"

Dialog {
    id: gallery

    property var pictures: []
    property int position: 0

    function show(card: var, index: int) {
        title = card.title;
        position = index;
        pictures = Array.from(card.pictures);
        open();
    }

    function step(by: int) {
        position = (position + by + pictures.length) % pictures.length;
    }

    preferredWidth: Theme.windowWidth - 2 * Theme.margin
    onClosed: pictures = []

    Image {
        id: picture
        objectName: "galleryPicture"
        width: parent.width
        height: Math.min(width, gallery.mostContent - (controls.visible ? controls.height + Theme.px(18) : 0))
        source: gallery.pictures[gallery.position] ?? ""
        sourceSize: Qt.size(width, height)
        fillMode: Image.PreserveAspectFit
        asynchronous: true
        autoTransform: true
        cache: false
        Accessible.role: Accessible.Graphic
        Accessible.name: `Picture ${gallery.position + 1} of ${gallery.title}`

        Label {
            anchors.centerIn: parent
            visible: picture.status === Image.Error
            text: "This picture cannot be shown."
            color: Theme.muted
        }

        DragHandler {
            target: null
            yAxis.enabled: false
            onActiveChanged: {
                const swipe = centroid.position.x - centroid.pressPosition.x;
                if (!active && Math.abs(swipe) > Theme.target)
                    gallery.step(swipe < 0 ? 1 : -1);
            }
        }

        Shortcut {
            sequence: "Left"
            enabled: gallery.opened
            onActivated: gallery.step(-1)
        }

        Shortcut {
            sequence: "Right"
            enabled: gallery.opened
            onActivated: gallery.step(1)
        }
    }

    Row {
        id: controls
        anchors.horizontalCenter: parent.horizontalCenter
        visible: gallery.pictures.length > 1
        spacing: Theme.px(20)

        Button {
            text: "Previous picture"
            symbol: "left"
            symbolOnly: true
            onClicked: gallery.step(-1)
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            text: `${gallery.position + 1} of ${gallery.pictures.length}`
            color: Theme.muted
            font.pixelSize: Theme.control
        }

        Button {
            text: "Next picture"
            symbol: "right"
            symbolOnly: true
            onClicked: gallery.step(1)
        }
    }
}
