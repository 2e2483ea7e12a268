// A comment names an operator, and what `values` must then have that it has not on the original.
import QtQuick 2.15
import QtQuick.Controls 2.15

Column {
    id: form
    property string pressed
    property string firstCaption
    property bool isDirty: false

    Component.onCompleted: firstCaption = caption.text

    function use() {
        status.text = "Saved"; // RSU status=Ready
        agree.checked = true; // ISU agreed=false
        notice.open(); // RSU noticed=false
        name.text = "Ada";
        left.clicked();
        banner.error.visible = true; // RSU warned=false
        name.forceActiveFocus(); // RFO focused=false
    }

    function values() {
        return {
            "status": status.text,
            "agreed": agree.checked,
            "noticed": notice.visible,
            "canSave": save.enabled,
            "canAgree": agree.enabled,
            "label": save.text,
            "hint": name.placeholderText,
            "icon": save.icon.name,
            "sizes": size.count,
            "most": name.maximumLength,
            "validated": name.validator !== null,
            "echo": pin.echoMode,
            "shortcut": String(quit.shortcut || ""),
            "spoken": pin.Accessible.name,
            "pressed": pressed,
            "firstCaption": firstCaption,
            "remembers": `${remember.checked} ${isDirty}`,
            "warned": banner.error.visible,
            "focused": name.focus
        };
    }

    Label { id: status; text: "Ready" }
    CheckBox { id: agree } // DIW canAgree=false
    Button {
        id: save
        text: "Save" // MTX label=Xxxx
        icon.name: "document-save" // RIC icon=
        enabled: name.text !== "" // ISU canSave=false
    }
    TextField {
        id: name
        placeholderText: agree.checked ? "Name" : "" // MTX hint=Xxxx
        maximumLength: 8 // RIN most=32767
        validator: RegularExpressionValidator { regularExpression: /\w*/ } // RIN validated=false
    }
    TextField {
        id: pin
        echoMode: TextInput.Password // RIN echo=0
        Accessible.name: "PIN" // RAN spoken=
    }
    ComboBox { id: size; model: ["Small", "Large"] } // RIT sizes=0
    Action { id: quit; shortcut: "Ctrl+Q" } // RKB shortcut=
    Row {
        Button { id: left; onClicked: form.pressed = "left" } // SLI pressed=right
        Button { onClicked: form.pressed = "right" }
    }
    Label { id: caption; text: "Hi" } // MTX firstCaption=Xx
    CheckBox {
        id: remember
        checked: true // ISU remembers=false false
        onCheckedChanged: form.isDirty = true
    }
    Banner { id: banner }
    Popup { id: notice }
}
