from item_rules import ItemRule, has_twin
from widget_rules import WidgetRule, beside, built_in_widgets, require_some_moved


def widget(old, new, on_screen):
    twin = new.only("target2")
    assert twin["class"] == new.only("target")["class"] and twin["text"] == "Target 2"
    beside(twin, new, on_screen)


def built_in(plain, run):
    for old, new in built_in_widgets(plain, run):
        assert new.only(old.name + "2")["class"] == old["class"]
    require_some_moved(plain, run)


RULES = [
    WidgetRule("ASW", widget, built_in),
    ItemRule("ASW", has_twin("Target 2")),
]
