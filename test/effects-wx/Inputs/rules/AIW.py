from item_rules import ItemRule, has_twin
from widget_rules import WidgetRule, beside, built_in_widgets, require_some_moved


def widget(old, new, on_screen):
    assert len(new.named("target")) == 2
    original, twin = new.named("target")
    assert twin["class"] == original["class"] == old.only("target")["class"]
    assert twin["text"] == original["text"] == "Target"
    beside(twin, new, on_screen)


def built_in(plain, run):
    for old, new in built_in_widgets(plain, run):
        found = new.named(old.name)
        assert len(found) == 2, old["class"]
        for name in ("class", "text", "value", "items", "currentIndex", "maximum", "checked"):
            if (old["class"], name) != ("wxRadioButton", "checked"):
                assert found[0].get(name) == found[1].get(name) == old.get(name), old
    require_some_moved(plain, run)


RULES = [
    WidgetRule("AIW", widget, built_in),
    ItemRule("AIW", has_twin("Target")),
]
