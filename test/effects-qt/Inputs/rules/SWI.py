from item_rules import POPUPS, lists, names
from rule import Rule


def widget(before, after):
    assert after.notes["found"] == 1 and not after["subject"]["visible"]


def item(before, after):
    old, new = lists(before, after)
    assert names(new) == names(old) and not new[names(new).index("subject")]["visible"]


RULES = [
    Rule("SWI", "widget", widget, before_showing=True, refused={"topLevel"}),
    Rule("SWI", "item", item, before_showing=True, refused=POPUPS),
]
