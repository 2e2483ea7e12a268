from item_rules import ItemRule, row
from widget_rules import WidgetRule, require_some_moved


def widget(old, new, on_screen):
    assert old.only("target") and not new.named("target") and "target" not in new.drawn
    assert len(new.widgets) == len(old.widgets) - 1


def item(target, old, new):
    before, after = row(old, target.parent), row(new, target.parent)
    assert after == [text for text in before if text != "Target"], after


RULES = [
    WidgetRule(
        "REW", widget, require_some_moved, holds_at_once=True, no_mutant={"absolute", "soleChild"}
    ),
    ItemRule("REW", item),
]
