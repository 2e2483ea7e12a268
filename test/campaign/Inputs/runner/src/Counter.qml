import QtQuick 2.15

MouseArea {
    property int count: 0

    width: 100
    height: 40
    onClicked: ++count

    Text {
        id: total
        text: parent.count
    }
}
