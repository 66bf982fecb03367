import QtQuick
import QtQuick.Shapes
import "../kit"

// Only the invitation: a file may be dropped anywhere on the desk.
Shape {
    id: zone

    required property bool dropping
    required property string reading

    width: parent.width
    height: words.height

    ShapePath {
        strokeColor: zone.dropping ? Theme.accentEdge : Theme.outline
        strokeWidth: Theme.stroke
        strokeStyle: ShapePath.DashLine
        dashPattern: [5, 5]
        fillColor: zone.dropping ? Theme.lit : Theme.background

        PathRectangle {
            x: 1
            y: 1
            width: zone.width - 2
            height: zone.height - 2
            radius: Theme.radius
        }
    }

    Empty {
        id: words
        symbol: zone.reading ? "repeat" : "folder"
        title: zone.reading ? `Reading ${zone.reading}…` : "Drop your CV or portfolio here"
        text: "A PDF, Word or Markdown CV, a JSON Resume, a LinkedIn export, case studies, or the folder of your work or website."
    }
}
