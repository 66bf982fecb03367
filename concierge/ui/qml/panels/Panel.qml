import QtQuick
import "../kit"

// What every panel is: a card of values that scrolls, and brings what is lit into view.
ScrollArea {
    id: panel

    required property var card
    property var light: ({
            spans: {},
            quotes: [],
            marked: [],
            topics: []
        })
    readonly property bool narrow: width < Theme.body * 30
    property list<Item> candidates

    // Of those that ask at once, the topmost wins.
    function spotlight(part: Item) {
        candidates.push(part);
        laidOut.restart();
    }

    function quoteOf(id: string): var {
        return light.quotes.find(quote => quote.id === id);
    }

    // By whole words, so that "AWS" lights "AWS (Lambda, S3)" and "C" does not light "C++".
    function isTopic(name: string): bool {
        const spaced = text => ` ${text.toLowerCase().replace(/[\s(),\/]+/g, " ").trim()} `;
        return light.topics.some(topic => spaced(name).includes(spaced(topic)));
    }

    padding: Math.max(Theme.margin, Theme.px(36))
    spacing: Theme.px(24)
    label: "Stage"

    Timer {
        id: laidOut
        interval: 40
        onTriggered: {
            const top = part => part.mapToItem(panel, 0, 0).y;
            const parts = Array.from(panel.candidates).filter(part => part).sort((one, other) => top(one) - top(other));
            panel.candidates = [];
            if (parts.length)
                panel.reveal(parts[0]);
        }
    }
}
