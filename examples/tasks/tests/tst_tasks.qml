import QtQuick
import QtTest
import Tasks

TestCase {
    id: testCase
    name: "Tasks"
    width: 360
    height: 300
    visible: true
    when: windowShown

    Component {
        id: taskList

        TaskList {
            anchors.fill: parent
        }
    }

    function test_startsEmpty() {
        const list = createTemporaryObject(taskList, testCase);
        compare(list.count, 0);
    }

    function test_add() {
        const list = createTemporaryObject(taskList, testCase);
        waitForRendering(list);
        findChild(list, "entry").text = "Water the plants";
        mouseClick(findChild(list, "add"));
        compare(list.count, 1);
    }
}
