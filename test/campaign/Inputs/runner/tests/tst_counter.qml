import QtQuick 2.15
import QtTest 1.15
import "../src"

TestCase {
    id: testCase
    name: "Counter"
    width: 100
    height: 40
    visible: true
    when: windowShown

    Component {
        id: counter
        Counter {}
    }

    function test_made() { const made = createTemporaryObject(counter, testCase); verify(made); }

    function test_click() { const made = createTemporaryObject(counter, testCase); mouseClick(made); compare(made.count, 1); }
}
