from rule import Rule
from widget_rules import require_other_pixels


def widget(before, after):
    old, new = before["subject"], after["subject"]
    assert new["class"] == old["class"] and new["visible"] == old["visible"]
    if old["style"] != "QStyleSheetStyle":
        assert new["style"] != old["style"]
    else:
        require_other_pixels(before, after)


RULES = [Rule("MWL", "widget", widget, before_showing=True)]
