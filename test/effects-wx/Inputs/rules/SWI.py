from widget_rules import WidgetRule


def widget(old, new, on_screen):
    assert not new.only("target")["visible"] and "target" not in new.drawn
    assert old.widgets.keys() == new.widgets.keys()


RULES = [WidgetRule("SWI", widget, None, holds_at_once=True)]
