pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

GridLayout {
    id: header

    required property var desk
    readonly property var parts: desk.now
    readonly property bool stacked: width < Theme.font(25) * 58

    component Tab: Button {
        id: tab

        required property string page
        property int count: 0
        property string counted

        kind: header.parts.page === page ? "selected" : "outline"
        rightPadding: count ? badge.width + Theme.px(26) : leftPadding
        Accessible.role: Accessible.PageTab
        Accessible.description: count ? `${count} ${counted}` : ""
        onClicked: header.desk.turnTo(page)

        Badge {
            id: badge
            anchors.right: parent.right
            anchors.rightMargin: Theme.px(16)
            anchors.verticalCenter: parent.verticalCenter
            count: tab.count
        }
    }

    columns: stacked ? 2 : 3
    columnSpacing: Theme.px(32)
    rowSpacing: Theme.gap

    Heading {
        text: "Your desk"
    }

    Flow {
        Layout.row: header.stacked ? 1 : 0
        Layout.column: header.stacked ? 0 : 1
        Layout.columnSpan: header.stacked ? 2 : 1
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        spacing: Theme.px(10)

        Tab {
            text: "Portfolio"
            page: "portfolio"
            count: header.parts.portfolio.now.problemCount + header.parts.notices.now.wrong.length
            counted: "to look at"
        }
        Tab {
            text: "Content"
            page: "content"
        }
        Tab {
            text: "Questions"
            page: "questions"
            count: header.parts.questions.now.unanswered
            counted: "unanswered"
        }
        Tab {
            text: "Messages"
            page: "messages"
            count: header.parts.messages.now.unread
            counted: "unread"
        }
        Tab {
            text: "Settings"
            page: "settings"
        }
    }

    Row {
        Layout.row: 0
        Layout.column: header.stacked ? 1 : 2
        Layout.alignment: Qt.AlignRight
        spacing: Theme.px(10)

        Button {
            text: "Start kiosk"
            symbol: "lock"
            visible: !Theme.kiosk
            onClicked: header.desk.startKiosk()
        }
        Button {
            text: Theme.kiosk ? "Back to the kiosk" : "Done"
            onClicked: header.desk.leave()
        }
    }
}
