from item_rules import NO_ROW, POPUPS, added_item
from rule import Rule
from widget_rules import added_widget


def widget(before, after):
    twin, original = added_widget(before, after, "subject2"), before["subject"]
    assert twin["class"] == original["class"]
    # Until a field shows, it may yet turn out to hold a password.
    is_withheld = original["class"] == "QLineEdit" and not after.root["visible"]
    if original.get("text") == "Subject" and not is_withheld:
        assert twin["text"] == "Subject."


def item(before, after):
    twin = added_item(before, after)
    assert (twin.name, twin["text"]) == ("subject2", "Subject.")


RULES = [
    Rule("ASW", "widget", widget, before_showing=True, refused={"topLevel", "cramped", "painted"}),
    Rule("ASW", "item", item, before_showing=True, refused=NO_ROW, no_mutant=POPUPS),
]
