import QtQuick
import "../kit"

// Moves one member of a list up or down, or takes it out.
Row {
    id: buttons

    required property list<string> members
    required property int place
    required property string name

    signal rearranged(list<string> members)

    function moveTo(to: int) {
        const others = Array.from(members);
        const [moved] = others.splice(place, 1);
        rearranged(to < 0 ? others : [...others.slice(0, to), moved, ...others.slice(to)]);
    }

    Button {
        text: `Move ${buttons.name} up`
        kind: "quiet"
        symbol: "up"
        symbolOnly: true
        enabled: buttons.place > 0
        onClicked: buttons.moveTo(buttons.place - 1)
    }

    Button {
        text: `Move ${buttons.name} down`
        kind: "quiet"
        symbol: "down"
        symbolOnly: true
        enabled: buttons.place + 1 < buttons.members.length
        onClicked: buttons.moveTo(buttons.place + 1)
    }

    Button {
        text: `Remove ${buttons.name}`
        kind: "quiet"
        symbol: "close"
        symbolOnly: true
        onClicked: buttons.moveTo(-1)
    }
}
