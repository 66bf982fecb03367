import QtQuick
import "Focus.js" as Focus

// A column that scrolls. Its children take `width: parent.width`. It keeps the focused control in view, and when
// there is more than fits it is itself a stop for Tab, so that the arrow keys can scroll it. From a button, they move
// to the next.
Item {
    id: area

    default property alias content: column.data
    property alias spacing: column.spacing
    property real padding: 0
    property color backdrop: Theme.surface // what the cut-off edge fades into
    property string label: "Scrolling area"
    readonly property alias contentHeight: flick.contentHeight
    readonly property alias contentY: flick.contentY
    readonly property bool overflows: flick.contentHeight > height + 1
    readonly property Item focused: Window.activeFocusItem
    readonly property real barRoom: padding ? 0 : Theme.px(14)
    readonly property real fade: Math.min(Theme.px(36), height / 8)

    function scrollTo(y: real, gently: bool) {
        const goal = Math.round(Math.max(0, Math.min(y, flick.contentHeight - height)));
        glide.stop();
        if (gently && Theme.duration && goal !== flick.contentY) {
            glide.to = goal;
            glide.start();
        } else {
            flick.contentY = goal;
        }
    }

    // Scroll as little as shows that part of the item; its top, if it is too tall.
    function revealPart(item: Item, y: real, partHeight: real, gently: bool) {
        const top = item.mapToItem(flick.contentItem, 0, y).y;
        const room = Math.max(0, Math.min(fade, (height - partHeight) / 2));
        scrollTo(Math.min(top - room, Math.max(flick.contentY, top + partHeight + room - height)), gently);
    }

    function reveal(item: Item) {
        revealPart(item, 0, item.height, true);
    }

    function followFocus() {
        const inside = Focus.isWithin(focused, column);
        const editor = focused as TextEdit;
        if (inside && editor)
            revealPart(editor, editor.cursorRectangle.y - fade / 2, editor.cursorRectangle.height + fade, false);
        else if (inside)
            revealPart(focused, 0, focused.height, false);
    }

    implicitHeight: flick.contentHeight
    onFocusedChanged: followFocus()
    onHeightChanged: laidOut.restart()
    Keys.onPressed: event => {
        const steps = {
            [Qt.Key_Up]: -Theme.target,
            [Qt.Key_Down]: Theme.target,
            [Qt.Key_PageUp]: -0.8 * height,
            [Qt.Key_PageDown]: 0.8 * height
        };
        const moved = Focus.follow(event.key, focused, column);
        event.accepted = moved || (overflows && event.key in steps);
        if (event.accepted && !moved)
            scrollTo(flick.contentY + steps[event.key], false);
    }

    Connections {
        target: area.focused as TextEdit
        function onCursorRectangleChanged() {
            laidOut.restart();
        }
    }

    // Not Qt.callLater, which still runs after the area is gone.
    Timer {
        id: laidOut
        interval: 0
        onTriggered: area.followFocus()
    }

    NumberAnimation {
        id: glide
        target: flick
        property: "contentY"
        duration: Theme.duration
        easing.type: Easing.OutCubic
    }

    Item {
        anchors.fill: parent
        z: 1
        activeFocusOnTab: area.overflows || activeFocus
        Accessible.role: Accessible.Pane
        Accessible.name: area.label

        FocusRing {
            visible: parent.activeFocus
            radius: Theme.radius
        }
    }

    Flickable {
        id: flick
        anchors.fill: parent
        contentHeight: column.height + 2 * area.padding
        clip: true
        interactive: area.overflows
        boundsBehavior: Flickable.StopAtBounds
        pixelAligned: true

        Column {
            id: column
            x: area.padding
            y: area.padding
            width: flick.width - 2 * area.padding - area.barRoom
            spacing: Theme.gap
        }
    }

    component Fade: Rectangle {
        id: edge
        required property color from
        required property color to
        gradient: Gradient {
            GradientStop {
                position: 0
                color: edge.from
            }
            GradientStop {
                position: 1
                color: edge.to
            }
        }
    }

    Fade {
        x: area.padding / 2
        width: parent.width - area.padding
        height: area.fade
        visible: flick.contentY > 1
        from: area.backdrop
        to: Qt.alpha(area.backdrop, 0)
    }

    Fade {
        x: area.padding / 2
        y: parent.height - height
        width: parent.width - area.padding
        height: area.fade
        visible: area.overflows && !flick.atYEnd
        from: Qt.alpha(area.backdrop, 0)
        to: area.backdrop
    }

    Rectangle {
        readonly property real inset: area.padding / 2

        x: parent.width - width - area.padding / 5
        y: inset + flick.visibleArea.yPosition * (area.height - 2 * inset)
        width: Theme.px(5)
        height: flick.visibleArea.heightRatio * (area.height - 2 * inset)
        radius: width / 2
        visible: area.overflows
        color: Theme.outline
    }
}
