import QtQuick 2.15

Column {
    id: form
    signal submitted

    TextInput {
        id: secret
        objectName: "secret"
        width: 120
        echoMode: TextInput.Password
        onAccepted: form.submitted()
    }
    Text {
        id: hint
        text: "Press Enter"
    }
    Rectangle {
        id: spinner
        width: 16
        height: 16
        color: "blue"
        NumberAnimation on x {
            from: 0
            to: 100
            duration: 700
            loops: Animation.Infinite
        }
    }
}
