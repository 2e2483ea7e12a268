// One control of each kind. Each writes what it has done into the status.
import QtQuick 2.15
import QtQuick.Controls 2.15

ApplicationWindow {
    id: order
    width: 320
    height: 400
    visible: true

    menuBar: MenuBar {
        id: bar
        Menu {
            title: "Order"
            Action { text: "Confirm"; onTriggered: question.open() }
        }
    }

    Column {
        Status { id: status }
        TextField { id: name; onAccepted: status.text = "For " + text }
        CheckBox { id: gift; text: "Gift"; onToggled: status.text = "Gift " + checked }
        ComboBox { id: size; model: ["Small", "Large"]; onActivated: status.text = currentText }
        SpinBox { id: count; to: 9; onValueModified: status.text = "Count " + value }
        Slider { id: tip; to: 10; stepSize: 1; onMoved: status.text = "Tip " + value }
        Rectangle {
            width: 40
            height: 20
            color: "gray"
            MouseArea { id: help; anchors.fill: parent; onClicked: status.text = "Help" }
        }
    }

    Dialog {
        id: question
        modal: true
        standardButtons: Dialog.Ok
        onAccepted: status.text = "Confirmed"
        enter: Transition { NumberAnimation { property: "opacity"; from: 0; to: 1; duration: 400 } }
    }
}
