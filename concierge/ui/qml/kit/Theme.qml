pragma Singleton
import QtQuick

// Sizes are designed for 1920x1080 and pass through px() or font().
QtObject {
    readonly property var look: windowLook.now // qmllint disable unqualified

    // Main.qml keeps these up to date.
    property real windowWidth: 1920
    property real windowHeight: 1080
    property real keyboardHeight: 0
    property bool kiosk: false

    readonly property color background: look.background
    readonly property color surface: look.surface
    readonly property color raised: look.raised
    readonly property color lit: look.lit
    readonly property color line: look.line // for decoration; a control's edge takes outline
    readonly property color outline: look.outline
    readonly property color text: look.text
    readonly property color prose: look.prose
    readonly property color muted: look.muted
    readonly property color accent: look.accent // the owner's own, for fills; text takes accentText
    readonly property color accentEdge: look.accentEdge // for lines and small marks, and around a fill
    readonly property color accentInk: look.accentInk // text on an accent fill
    readonly property color accentText: look.accentText
    readonly property color good: look.good
    readonly property color bad: look.bad
    readonly property color thinking: look.thinking

    readonly property bool dark: look.dark
    readonly property bool highContrast: look.highContrast
    readonly property bool reducedMotion: look.reducedMotion
    readonly property real textScale: look.textScale

    readonly property bool portrait: windowHeight > windowWidth
    readonly property real longSide: Math.max(windowWidth, windowHeight)
    readonly property real shortSide: Math.min(windowWidth, windowHeight)
    readonly property real unit: Math.max(0.64, Math.min(longSide / 1920, shortSide / 1080))
    // So little room for the text that what is not essential gives way.
    readonly property bool cramped: shortSide / (unit * textScale) < 700

    readonly property string family: "Inter"
    readonly property int small: font(19)
    readonly property int control: font(22)
    readonly property int body: font(25)
    readonly property int heading: font(32)
    readonly property int title: font(56)

    readonly property int gap: px(12)
    readonly property int margin: px(shortSide < 800 ? 28 : 44)
    readonly property int radius: px(16)
    readonly property int cardRadius: px(28)
    readonly property int stroke: Math.max(highContrast ? 2 : 1, px(1.5))
    readonly property int target: Math.max(44, px(kiosk ? 76 : 62))
    readonly property int duration: reducedMotion ? 0 : 180

    function px(size: real): int {
        return Math.round(size * unit);
    }

    // Headings gain as much as ordinary text does. Doubled, one word would fill a small screen.
    function font(size: real): int {
        return Math.round(unit * (size + Math.min(size, 26) * (textScale - 1)));
    }
}
