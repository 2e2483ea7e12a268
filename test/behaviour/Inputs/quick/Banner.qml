import QtQuick 2.15

Item {
    property alias error: error

    Text { id: error; visible: false }
}
