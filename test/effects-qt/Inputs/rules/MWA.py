from rule import Rule
from widget_rules import require_other_pixels


def widget(before, after):
    old, new = before["subject"], after["subject"]
    assert any(old.get(name) != new.get(name) for name in ("font", "background", "pixels"))
    require_other_pixels(before, after)


RULES = [Rule("MWA", "widget", widget, before_showing=True)]
