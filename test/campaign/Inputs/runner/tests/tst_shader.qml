import QtQuick 2.15
import QtTest 1.15
import "../src"

TestCase {
    name: "Glow"
    width: 20
    height: 20
    visible: true
    when: windowShown

    Glow {
        id: glow
    }

    function test_isRed() {
        compare(grabImage(glow).pixel(10, 10), Qt.rgba(1, 0, 0, 1));
    }
}
