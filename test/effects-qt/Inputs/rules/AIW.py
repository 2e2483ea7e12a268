from item_rules import NO_ROW, POPUPS, added_item
from rule import Rule
from widget_rules import added_widget


def widget(before, after):
    twin = added_widget(before, after, "subject")
    assert twin["class"] == before["subject"]["class"]
    if after.root["visible"]:
        for name in "text", "items", "value":
            assert twin.get(name) == before["subject"].get(name)


def item(before, after):
    twin = added_item(before, after)
    assert (twin.name, twin["text"]) == ("subject", "Subject")


RULES = [
    Rule("AIW", "widget", widget, before_showing=True, refused={"topLevel", "cramped", "painted"}),
    Rule("AIW", "item", item, before_showing=True, refused=NO_ROW, no_mutant=POPUPS),
]
