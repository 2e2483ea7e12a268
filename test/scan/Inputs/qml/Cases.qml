// Grüße: Button { onClicked: a() } in a comment is no site. expect: none
import QtQuick 2.15
import QtQuick.Controls 2.15 as Controls
import "parts"

Controls.ApplicationWindow { // expect: EWWAR RWHW !REW
    id: root
    property int calls: 0
    property string code: "Button { onClicked: a() } 😀" // expect: none
    property string lines: `Label {
        text: ${calls} }` // expect: none
    property var seen
    signal saved(string name)
    visible: true

    component Chip: Controls.Label { padding: 2 } // expect: REW

    function count() { calls += 1; }

    onSaved: name => count() // expect: REL AAL
    onCallsChanged: { // expect: REL
        if (calls > 100)
            return;
        if (calls > 0) {
            seen = [this, arguments.length];
        }
    }
    Component.onCompleted: saved.connect(count) // expect: REL*2

    menuBar: Controls.MenuBar { // expect: REW
        Controls.Menu { // expect: REW SWI
            Controls.Action { onTriggered: root.count() } // expect: REW SWI REL
            Controls.MenuSeparator {} // skipped: separator
            Controls.MenuItem { // expect: REW AIW !MWS
                onTriggered: function () { root.count() } // expect: REL
            }
        }
    }

    Column { // expect: REW
        Controls.Button { id: first; text: "é"; onClicked: if (true) root.count() } // expect: REW MLWP MWL REL
        Controls.Button { /* expect: !REW SWI */ // guimut-ignore: REW
            Keys.onReturnPressed: root.count() // expect: REL
        }
        Chip { text: "chip" } // expect: REW SWI
        Badge {} // expect: REW
        Item { width: 4; height: 4 } // skipped: only takes up room
        Repeater { // skipped: its delegate is a site
            model: 2
            Rectangle { width: 4; height: 4 } // expect: REW MLWP !MWL
        }
        Item { // expect: REW !MWA
            MouseArea { onClicked: root.count() } // expect: REW REL !MLWP
        }
    }

    Controls.Dialog {} // expect: RWHW !SWI
    Timer { onTriggered: root.count() } // expect: REL !REW
    QtObject { property int online: 1 } // expect: none

    Connections { // expect: none
        target: first
        function onPressed() { root.count() } // expect: REL AAL
    }
    Connections {
        target: first
        onReleased: root.count() // expect: REL
    }
}
