pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../panels"

Item {
    id: stage

    required property var app
    required property bool attract
    readonly property var shown: app.stage.now.shown
    readonly property var light: app.stage.now.light
    readonly property bool touring: app.tour.now.stops.length > 0
    property bool listingStops: false
    readonly property string wanted: {
        if (app.message.now.open)
            return "message";
        if (app.message.now.saved)
            return "thanks";
        if (touring && (listingStops || shown.panel === "tour"))
            return "tour";
        return !app.stage.now.ready ? "" : shown.panel === "tour" ? "list" : shown.panel;
    }
    property var card // what the panel on show was built from

    signal pictureChosen(var card, int index)

    // Built afresh for each card, so that no binding ever sees another panel's values.
    function rebuild() {
        const hadFocus = loader.activeFocus;
        loader.sourceComponent = null;
        card = shown.card;
        loader.sourceComponent = {
            item: item,
            list: list,
            timeline: timeline,
            skills: skills,
            profile: profile,
            contact: contact,
            tour: tour,
            message: message,
            thanks: thanks,
            featured: featured
        }[wanted] ?? null;
        veil.lift();
        if (app.typist.now.byKeyboard && (hadFocus || wanted === "message"))
            Qt.callLater(() => loader.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason));
    }

    onWantedChanged: Qt.callLater(rebuild)
    onTouringChanged: listingStops = false
    onShownChanged: {
        if (wanted !== "message" && wanted !== "tour")
            Qt.callLater(rebuild);
    }
    Component.onCompleted: rebuild()

    TourBar {
        id: bar
        width: parent.width
        visible: stage.touring && !stage.app.message.now.open
        tour: stage.app.tour
        listing: stage.wanted === "tour"
        onListToggled: stage.listingStops = !stage.listingStops
    }

    Connections {
        target: stage.app.stage
        function onBrowsed() {
            stage.listingStops = false;
            stage.app.message.dismissThanks();
        }
    }

    Card {
        objectName: "stage"
        anchors.fill: parent
        anchors.topMargin: bar.visible ? bar.height + Theme.gap : 0

        Loader {
            id: loader
            anchors.fill: parent
            anchors.margins: Theme.stroke
        }

        Veil {
            id: veil
        }
    }

    Component {
        id: item
        ItemPanel {
            card: stage.card
            light: stage.light
            onPictureChosen: index => stage.pictureChosen(card, index)
        }
    }

    Component {
        id: list
        ListPanel {
            card: stage.card
            light: stage.light
            onChosen: id => stage.app.stage.openItem(id)
            onTurned: page => stage.app.stage.turnTo(page)
        }
    }

    Component {
        id: timeline
        TimelinePanel {
            card: stage.card
            light: stage.light
            onChosen: id => stage.app.stage.openItem(id)
            onTurned: page => stage.app.stage.turnTo(page)
        }
    }

    Component {
        id: skills
        SkillsPanel {
            card: stage.card
            light: stage.light
        }
    }

    Component {
        id: profile
        ProfilePanel {
            card: stage.card
            light: stage.light
        }
    }

    Component {
        id: contact
        ContactPanel {
            card: stage.card
            onMessageWanted: stage.app.message.open()
        }
    }

    Component {
        id: tour
        TourPanel {
            tour: stage.app.tour
            onJumped: stage.listingStops = false
        }
    }

    Component {
        id: message
        MessagePanel {
            message: stage.app.message
            ownerName: stage.app.stage.now.owner.givenName
        }
    }

    Component {
        id: thanks
        ThanksPanel {
            onDismissed: stage.app.message.dismissThanks()
        }
    }

    Component {
        id: featured
        FeaturedPanel {
            entries: stage.card.tiles
            rotating: stage.attract && stage.visible && ["off", "open", "unavailable"].includes(stage.app.voice.now.state)
            onChosen: id => stage.app.stage.openItem(id)
        }
    }
}
