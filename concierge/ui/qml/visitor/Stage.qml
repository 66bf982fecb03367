pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../kit/Focus.js" as Focus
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
    property string built // that panel's name
    property bool opening: false // the visitor has asked for it by hand

    function focusPanel() {
        const start = loader.item?.firstStop ?? loader; // qmllint disable missing-property
        const stop = start.activeFocusOnTab ? start : start.nextItemInFocusChain();
        if (Focus.isWithin(stop, loader) || !Window.activeFocusItem?.activeFocusOnTab)
            stop.forceActiveFocus(Qt.TabFocusReason);
    }

    // Built afresh for each card, so that no binding ever sees another panel's values.
    function rebuild() {
        const wantsFocus = loader.activeFocus || opening || wanted === "message";
        opening = false;
        if (wanted === built && ["pictures", "deck", "video"].includes(wanted)) {
            card = shown.card; // a page turns without a blink, and the focus stays
            return;
        }
        built = wanted;
        loader.sourceComponent = null;
        card = shown.card;
        loader.sourceComponent = {
            item: item,
            pictures: slides,
            deck: slides,
            video: video,
            takeaway: takeaway,
            list: list,
            timeline: timeline,
            skills: skills,
            profile: profile,
            contact: contact,
            offers: offers,
            role: role,
            tour: tour,
            message: message,
            thanks: thanks,
            featured: featured
        }[wanted] ?? null;
        veil.lift();
        if (app.typist.now.byKeyboard && wantsFocus)
            Qt.callLater(focusPanel);
    }

    onWantedChanged: Qt.callLater(rebuild)
    onTouringChanged: listingStops = false
    onShownChanged: {
        if (wanted === "role" && shown.panel === "role" && loader.sourceComponent === role)
            card = shown.card; // its rows fill in without a blink
        else if (wanted !== "message" && wanted !== "tour")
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
            stage.opening = true;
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
            onMediaOpened: (panel, place) => stage.app.stage.openMedia(panel, place)
        }
    }

    Component {
        id: slides
        SlidesPanel {
            title: stage.card.title
            noun: stage.card.noun
            count: stage.card.count
            first: stage.card.first
            last: stage.card.last
            slides: stage.card.slides
            quote: noun === "page" ? stage.light.quotes[0]?.text ?? "" : ""
            onSlideWanted: place => stage.app.stage.openMedia(stage.built, place)
        }
    }

    Component {
        id: video
        VideoPanel {
            title: stage.card.title
            poster: stage.card.poster
            frame: stage.app.video.now.frame
            playing: stage.app.video.now.playing
            failed: stage.app.video.now.failed
            seconds: stage.app.video.now.seconds
            length: stage.app.video.now.length
            onToggled: stage.app.video.toggle()
            onSought: seconds => stage.app.video.seek(seconds)
            onResized: (width, height) => stage.app.video.fit(width, height)
        }
    }

    Component {
        id: takeaway
        TakeawayPanel {
            codes: stage.card.codes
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
            onTakeawayWanted: stage.app.stage.openTakeaway()
            onMessageWanted: stage.app.message.open()
        }
    }

    Component {
        id: offers
        OffersPanel {
            card: stage.card
            onChosen: number => stage.app.stage.chooseOffer(number)
        }
    }

    Component {
        id: role
        RolePanel {
            card: stage.card
            onQuoteChosen: (id, quote) => stage.app.stage.openQuote(id, quote)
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
