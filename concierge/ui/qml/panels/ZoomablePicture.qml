import QtQuick
import "../kit"

// A whole picture. A pinch, a double tap or the wheel enlarges it about that point, and a drag then moves it.
Item {
    id: view

    required property string url
    required property string label
    property real zoom: 1
    readonly property real mostZoom: 4

    signal swiped(int by)

    function zoomAt(wanted: real, centre: point) {
        const factor = Math.max(1, Math.min(mostZoom, wanted)) / zoom;
        const [left, top] = [(flick.contentX + centre.x) * factor - centre.x, (flick.contentY + centre.y) * factor - centre.y];
        zoom *= factor;
        moveTo(left, top);
    }

    function zoomBy(factor: real) {
        zoomAt(zoom * factor, Qt.point(width / 2, height / 2));
    }

    function moveTo(left: real, top: real) {
        flick.contentX = Math.max(0, Math.min(left, flick.contentWidth - width));
        flick.contentY = Math.max(0, Math.min(top, flick.contentHeight - height));
    }

    function pan(across: int, down: int) {
        moveTo(flick.contentX + across * width / 4, flick.contentY + down * height / 4);
    }

    onUrlChanged: zoomBy(0)

    Flickable {
        id: flick
        anchors.fill: parent
        contentWidth: width * view.zoom
        contentHeight: height * view.zoom
        clip: true
        interactive: view.zoom > 1 && !pinch.active
        boundsBehavior: Flickable.StopAtBounds

        Image {
            id: picture

            // Decoded at two sizes only, and never so large that handing it over holds up the window.
            readonly property real detail: view.zoom > 1 ? Math.max(1, Math.min(view.mostZoom, 3200 / Math.max(view.width, view.height))) : 1

            property string loaded // until the next has loaded, this one fades, so that the caption is not taken for its

            objectName: "slide"
            width: flick.contentWidth
            height: flick.contentHeight
            source: view.width > 0 && view.height > 0 ? view.url : ""
            sourceSize: Qt.size(view.width * detail, view.height * detail)
            fillMode: Image.PreserveAspectFit
            asynchronous: true
            autoTransform: true
            retainWhileLoading: true
            cache: false
            opacity: status === Image.Ready || loaded === view.url ? 1 : 0.2
            onStatusChanged: {
                if (status === Image.Ready)
                    loaded = view.url;
            }
            Accessible.role: Accessible.Graphic
            Accessible.name: view.label

            PinchHandler {
                id: pinch
                target: null
                onScaleChanged: factor => view.zoomAt(view.zoom * factor, picture.mapToItem(view, centroid.position))
            }

            DragHandler {
                target: null
                enabled: view.zoom === 1
                maximumPointCount: 1
                yAxis.enabled: false
                onGrabChanged: (transition, finger) => {
                    const swipe = finger.scenePosition.x - finger.scenePressPosition.x;
                    if (transition === PointerDevice.UngrabExclusive && !pinch.active && Math.abs(swipe) > Theme.target)
                        view.swiped(swipe < 0 ? 1 : -1);
                }
            }

            TapHandler {
                onDoubleTapped: touch => view.zoomAt(view.zoom > 1 ? 1 : 2.5, picture.mapToItem(view, touch.position))
            }

            WheelHandler {
                acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
                onWheel: wheel => view.zoomAt(view.zoom * 1.002 ** wheel.angleDelta.y, picture.mapToItem(view, wheel.x, wheel.y))
            }
        }
    }

    Label {
        anchors.centerIn: parent
        visible: !view.url || picture.status === Image.Error
        text: "This cannot be shown."
        color: Theme.muted
    }
}
