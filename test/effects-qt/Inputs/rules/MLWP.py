from operator import mul

from item_rules import NO_ROW, POPUPS, lists, names
from rule import Rule
from widget_rules import NO_SIBLING


def widget(before, after):
    def order(window, path):
        one, other = window["subject"].rect, window.widgets[path].rect
        across = (one.left >= other.right) - (other.left >= one.right)
        return across, (one.top >= other.bottom) - (other.top >= one.bottom)

    assert after["subject"].is_fully_visible()
    assert any(
        after.widgets[sibling.path].is_fully_visible()
        and -1 in map(mul, order(before, sibling.path), order(after, sibling.path))
        for sibling in before["subject"].siblings()
    )


def item(before, after):
    old, new = map(names, lists(before, after))
    if after.all_named("toolButton"):
        moved = after["toolButton"]
        assert moved.is_fully_visible() and moved["x"] < before["toolButton"]["x"]
        assert all(sibling["x"] > moved["x"] for sibling in moved.siblings())
        return
    changed = [index for index, name in enumerate(old) if new[index] != name]
    assert len(changed) == 2 and old.index("subject") in changed and sorted(old) == sorted(new)


RULES = [
    Rule("MLWP", "widget", widget, refused={"topLevel"} | NO_SIBLING),
    Rule("MLWP", "item", item, refused=NO_ROW, no_mutant=POPUPS),
]
