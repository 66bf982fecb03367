import QtQuick
import "../kit"

// The owner's note for today, such as "Back at 14:00".
Chip {
    objectName: "standNote"
    visible: text !== ""
    lit: true
}
