import QtQuick 2.15

Item {
    width: 120
    height: 30

    Text {
        id: greeting
        objectName: "greeting"
        text: "Welcome"
    }
}
