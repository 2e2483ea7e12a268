import QtQuick
import QtQuick.Controls

ApplicationWindow {
    width: 360
    height: 300
    title: "Tasks"
    visible: true

    TaskList {
        anchors.fill: parent
        anchors.margins: 8
    }
}
