import QtQuick 2.15

MouseArea {
    property int count: 0
    property int picked: 0

    width: 100
    height: 40
    onClicked: ++count
    onReleased: picked = 7

    Text {
        id: total
        text: parent.count
    }
}
