from item_rules import ItemRule, row
from widget_rules import WidgetRule, beside, require_some_moved


def widget(old, new, on_screen):
    added = new.only("addedWidget")
    assert added["class"] != new.only("target")["class"]
    beside(added, new, on_screen)
    for name, (rect, *_) in old.drawn.items():
        assert new.itself.rect.contains(new.drawn[name][0]) or not old.itself.rect.contains(rect)


def item(target, old, new):
    before, after = row(old, target.parent), row(new, target.parent)
    assert len(after) == len(before) + 1 and [t for t in after if t in before] == before, after
    assert any(w.get("text") == "Extra" for w in new.widgets.values())


RULES = [
    WidgetRule("ADW", widget, require_some_moved),
    ItemRule("ADW", item, no_mutant={"barMenu"}),
]
