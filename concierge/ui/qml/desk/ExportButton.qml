import QtQuick
import QtQuick.Dialogs as System
import "../kit"

Button {
    id: button

    required property string name
    required property string folder // where to suggest, as a URL
    property bool contacts: false // as vCards, not a spreadsheet
    readonly property string suffix: contacts ? "vcf" : "csv"
    signal chosen(string url)

    text: contacts ? "Export to vCard" : "Export to CSV"
    onClicked: {
        picker.selectedFile = `${folder}/${name}.${suffix}`;
        picker.open();
    }

    System.FileDialog {
        id: picker
        objectName: "picker"
        title: `Export the ${button.name}`
        fileMode: System.FileDialog.SaveFile
        defaultSuffix: button.suffix
        nameFilters: [button.contacts ? "Contacts (*.vcf)" : "Spreadsheets (*.csv)"]
        onAccepted: button.chosen(String(selectedFile))
    }
}
