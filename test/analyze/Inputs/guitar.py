"""Writes small GUITAR files, with the quirks of real ones, into the current folder."""
from pathlib import Path


def attributes(**properties):
    return (
        "<Attributes>\n"
        + "".join(
            f"<Property><Name>{name}</Name><Value>{value}</Value></Property>\n"
            for name, value in properties.items()
        )
        + "</Attributes>"
    )


def button(text, enabled="true"):
    described = attributes(ID=f"w{text}", Class="javax.swing.JButton", Title=text, enabled=enabled)
    return f"<Widget>{described}</Widget>"


def window(title, *widgets, root="false"):
    panel = attributes(ID="w1", Class="javax.swing.JPanel", X=0)
    return (
        f"<GUI><Window>{attributes(Title=title, Rootwindow=root)}</Window><Container><Contents>"
        f"<Container>{panel}<Contents>{''.join(widgets)}</Contents></Container>"
        "</Contents></Container></GUI>"
    )


def structure(*windows):
    return f"<GUIStructure>{''.join(windows)}</GUIStructure>"


def editor(title="Editor 1", close_enabled="true"):
    return window(title, button("New"), button("Close", close_enabled), root="true")


def case(*steps):
    return (
        f"<TestCase>{structure(editor())}"
        + "".join(f"<Step><EventId>{event}</EventId>{state}</Step>" for event, state in steps)
        + "</TestCase>"
    )


find, replace = window("Search", button("Find")), window("Search", button("Replace"))
files = {
    "v1.GUI": structure(editor(), find, replace),
    "shuffled.GUI": structure(replace, find, editor()),
    "v2.GUI": structure(
        editor("Editor 2"), find, window("Search", button("All"), button("Replace"))
    ),
    "v1.sta": case(("eNew", structure(editor())), ("eClose", structure(editor()))),
    "v2.sta": case(
        *((event, structure(editor(close_enabled="false"))) for event in ("eNew", "eClose"))
    ),
    "cut.sta": case(("eNew", structure(editor())))[:-60],
    "deep.GUI": structure(
        window("A", "<Container><Contents>" * 50000, "</Contents></Container>" * 50000)
    ),
    "foreign.GUI": "\n<html/>",
}
for name, xml in files.items():
    Path(name).write_text('<?xml version="1.0" encoding="UTF-8"?>\n' + xml)
