import QtQuick

Window {
    final property int limit: 1_000
    visible: true
    onFrameSwapped: Qt.quit()

    Text { objectName: "shown"; text: limit }
}
