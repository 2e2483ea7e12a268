import QtQuick 2.15
import QtTest 1.15

TestCase {
    Cases { id: cases }

    function test_handlers() {
        cases.saved("");
        compare(cases.calls, 2);
        verify(cases.seen[0] === cases);
        compare(cases.seen[1], 0);
    }
}
