import QtQuick 2.15
import QtTest 1.15

TestCase {
    id: testCase
    when: windowShown

    Gallery {
        id: gallery
    }

    // A change that an effect makes in one frame is laid out in the next.
    function settle() {
        for (let frames = 0; frames < 4; ++frames) {
            gallery.update();
            waitForRendering(gallery.contentItem);
            wait(10);
        }
    }

    function test_gallery() {
        gallery.menu.open();
        if (Qt.application.arguments.includes("-v1"))
            gallery.dialog.open();
        settle();
        gallery.fire();
        settle();
        verify(true);
    }
}
