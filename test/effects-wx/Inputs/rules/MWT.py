from gallery import Rect
from widget_rules import WidgetRule, built_in_widgets


def widget(old, new, on_screen):
    before, after = old.only("target"), new.only("target")
    assert after["class"] != before["class"] and after["text"] == "Target"
    assert after.parent == before.parent and after["visible"] == before["visible"]
    if on_screen:
        own, theirs = Rect(*new.drawn["target"][0]), old.drawn["target"][0]
        assert own.overlap(theirs) >= 0.8 * min(own.area, theirs.area), (own, theirs)


def built_in(plain, run):
    for old, new in built_in_widgets(plain, run):
        assert new.only(old.name)["class"] != old["class"]


RULES = [WidgetRule("MWT", widget, built_in)]
