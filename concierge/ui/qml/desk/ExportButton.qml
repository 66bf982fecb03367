import QtQuick
import QtQuick.Dialogs as System
import "../kit"

Button {
    id: button

    required property string name
    required property string folder // where to suggest, as a URL
    signal chosen(string url)

    text: "Export to CSV"
    onClicked: {
        picker.selectedFile = `${folder}/${name}.csv`;
        picker.open();
    }

    System.FileDialog {
        id: picker
        objectName: "picker"
        title: `Export the ${button.name}`
        fileMode: System.FileDialog.SaveFile
        defaultSuffix: "csv"
        nameFilters: ["Spreadsheets (*.csv)"]
        onAccepted: button.chosen(String(selectedFile))
    }
}
