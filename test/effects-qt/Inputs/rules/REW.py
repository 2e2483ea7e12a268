from item_rules import POPUPS, lists, names
from rule import Rule


def widget(before, after):
    assert before.notes["found"] == 1 and after.notes["found"] == 0
    assert not after.all_named("subject")


def item(before, after):
    old, new = lists(before, after)
    assert names(new) == [name for name in names(old) if name != "subject"]
    elsewhere = [item for item in after.all_named("subject") if "index" in item]
    assert after.notes["found"] == len(elsewhere) == (after.root.name == "sharedItem")
    assert not after.all_named("toolButton")


RULES = [
    # Nothing places these two, and REW is an operator on placements.
    Rule("REW", "widget", widget, before_showing=True, no_mutant={"loose", "topLevel"}),
    Rule("REW", "item", item, before_showing=True, no_mutant=POPUPS),
]
