import QtQuick 2.15
import QtTest 1.15

TestCase {
    width: 300
    height: 400
    visible: true
    when: windowShown

    Form {
        id: form
    }

    function test_form() {
        wait(30);
        form.use();
        wait(30);
        console.log("VALUES", JSON.stringify(form.values()));
    }
}
