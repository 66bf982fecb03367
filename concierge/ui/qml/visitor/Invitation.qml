import QtQuick
import "../kit"

Column {
    id: invitation

    required property var owner
    readonly property real wordsHeight: about.height + spacing + words.height

    spacing: Theme.px(16)

    Eyebrow {
        id: about
        width: parent.width
        text: [invitation.owner.headline, invitation.owner.location].filter(part => part).join("  ·  ")
        font.pixelSize: Theme.font(Theme.cramped ? 17 : 22)
    }

    Heading {
        id: words
        width: parent.width
        bottomPadding: Theme.px(Theme.cramped ? 0 : 18)
        text: invitation.owner.givenName ? `Ask me about\n${invitation.owner.givenName}’s work.` : "Ask me about\nthis work."
        size: Math.max(Theme.heading, Math.min(Theme.px(Theme.shortSide < 800 || Theme.cramped ? 80 : 108), width / (0.56 * Math.max(13, invitation.owner.givenName.length + 8))))
        lineHeight: 0.9
        horizontalAlignment: Text.AlignLeft
    }
}
