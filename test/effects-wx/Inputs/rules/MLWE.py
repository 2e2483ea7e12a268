from widget_rules import WidgetRule, require_some_moved


def widget(old, new, on_screen):
    assert new.only("target").rect != old.only("target").rect
    if on_screen:
        rect = new.drawn["target"][0]
        assert 0 < new.itself.rect.overlap(rect) < rect.area, rect


RULES = [
    WidgetRule(
        "MLWE",
        widget,
        require_some_moved,
        needs_geometry=True,
        impossible={"notebookPage", "toolControl"},
    ),
]
