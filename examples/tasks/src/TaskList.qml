import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

ColumnLayout {
    id: list

    readonly property int count: tasks.count

    function add() {
        tasks.append({ "title": entry.text });
        entry.clear();
    }

    ListModel {
        id: tasks
    }

    RowLayout {
        TextField {
            id: entry
            objectName: "entry"
            Layout.fillWidth: true
            placeholderText: "New task"
            maximumLength: 40
            onAccepted: list.add()
        }
        Button {
            objectName: "add"
            text: "Add"
            enabled: entry.text !== ""
            onClicked: list.add()
        }
    }

    ListView {
        objectName: "rows"
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        model: tasks
        delegate: CheckBox {
            required property string title
            text: title
        }
    }

    RowLayout {
        Label {
            objectName: "status"
            Layout.fillWidth: true
            text: list.count + " to do"
        }
        Button {
            objectName: "clear"
            text: "Clear"
            onClicked: tasks.clear()
        }
    }
}
