pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../panels"

// An item's pictures in their order, each with its caption.
Labelled {
    id: pictures

    required property list<string> names
    required property var captions // by name, as are the thumbnails
    required property var thumbnails
    required property string filter
    required property string folder
    readonly property int pageSize: 8
    readonly property int pages: Math.ceil(names.length / pageSize)
    readonly property int page: Math.max(0, Math.min(wantedPage, pages - 1))
    property int wantedPage: 0

    signal chosen(list<string> urls)
    signal rearranged(list<string> names)
    signal captioned(string name, string caption)

    Repeater {
        model: Math.min(pictures.pageSize, pictures.names.length - pictures.page * pictures.pageSize)

        Row {
            id: row

            required property int index
            readonly property int place: pictures.page * pictures.pageSize + index
            readonly property string name: pictures.names[place] ?? ""
            readonly property string shortName: name.split("/").pop()

            spacing: Theme.px(8)

            Cover {
                id: thumbnail
                width: Theme.px(88)
                height: caption.height
                radius: Theme.px(8)
                url: pictures.thumbnails[row.name] ?? ""
            }

            TextField {
                id: caption
                width: pictures.width - thumbnail.width - order.width - 2 * row.spacing
                label: `Caption of ${row.shortName}`
                placeholderText: "Caption"
                text: pictures.captions[row.name] ?? ""
                autoScroll: activeFocus
                onTextEdited: pictures.captioned(row.name, text)
            }

            OrderButtons {
                id: order
                members: pictures.names
                place: row.place
                name: row.shortName
                onRearranged: members => pictures.rearranged(members)
            }
        }
    }

    Pager {
        page: pictures.page
        pages: pictures.pages
        onTurned: page => pictures.wantedPage = page
    }

    FileChooser {
        text: "Add pictures"
        several: true
        folder: pictures.folder
        filter: pictures.filter
        onChosen: urls => pictures.chosen(urls)
    }
}
