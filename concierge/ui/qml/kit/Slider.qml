import QtQuick
import QtQuick.Templates as T

T.Slider {
    id: slider

    required property string label // its accessible name

    implicitWidth: Theme.px(320)
    implicitHeight: Theme.target
    leftPadding: Theme.px(10)
    rightPadding: Theme.px(10)
    Accessible.name: label

    background: Rectangle {
        x: slider.leftPadding
        y: (slider.height - height) / 2
        width: slider.availableWidth
        height: Theme.px(8)
        radius: height / 2
        color: Theme.outline

        Rectangle {
            width: slider.visualPosition * parent.width
            height: parent.height
            radius: height / 2
            color: Theme.accentEdge
        }
    }

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        width: Theme.px(38)
        height: width
        radius: width / 2
        color: Theme.accentEdge
    }

    FocusRing {
        visible: slider.visualFocus
        radius: Theme.radius
    }
}
