// The same few items under each way of placing one. prove.py finds them by their ids.
import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Layouts 1.15

ApplicationWindow {
    id: gallery
    objectName: "W"
    property int calls: 0
    property alias menu: fileMenu
    property alias dialog: question
    width: 600
    height: 420
    visible: true

    function fire() {
        for (const button of [inLayout, anchored, inPositioner, bound])
            button.clicked();
    }

    Rectangle {
        id: panel
        anchors.fill: parent
        color: "white"

        RowLayout {
            x: 10
            y: 10
            width: 380
            Button { id: inLayout; text: "One"; Layout.fillWidth: true; onClicked: gallery.calls += 1 }
            Button { text: "Two" }
        }

        Item {
            x: 10
            y: 70
            width: 380
            height: 40
            Button {
                id: anchored
                text: "Three"
                anchors { left: parent.left; right: parent.horizontalCenter }
                onClicked: { gallery.calls += 10; return; }
            }
            Button { text: "Four"; anchors.left: anchored.right; anchors.leftMargin: 6 }
        }

        Row {
            x: 10
            y: 130
            spacing: 6
            Button { id: inPositioner; text: "Five"; onClicked: () => gallery.calls += 100 }
            Button { text: "Six" }
        }

        Item {
            x: 10
            y: 190
            width: 380
            height: 40
            Button {
                id: bound
                text: "Seven"
                x: gallery.calls > 0 ? 2 : 0
                width: parent.width / 3 + (gallery.calls > 0 ? 2 : 0)
                visible: gallery.calls >= 0
                onClicked: function () { gallery.calls += 1000; }
            }
            Button { text: "Eight"; x: 200 }
        }

        ListView {
            x: 10
            y: 250
            width: 120
            height: 60
            spacing: 4
            model: 2
            delegate: Label { id: inView; text: "Row " + index; width: 80 }
        }

        // What is nowhere cannot be covered.
        Item {
            x: 140
            y: 290
            Label { id: alone; text: "Alone" }
            Rectangle { x: 1 / 0; width: 1 / 0; height: 5; color: "gray" }
        }

        Label { id: total; text: gallery.calls; x: 200; y: 250 }
        Loader { active: false; sourceComponent: Label { id: unloaded; text: "Never" } }
    }

    Menu {
        id: fileMenu
        x: 400
        width: 70
        Action { id: inMenu; text: "Open" }
        MenuItem { text: "Save" }
    }

    Dialog {
        id: question
        x: 250
        y: 200
        width: 200
        height: 100
        Label { id: asked; text: "Sure?" }
        Label { id: corner; text: "Yes"; anchors.right: parent.right; anchors.bottom: parent.bottom }
    }
}
