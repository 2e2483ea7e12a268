from widget_rules import WidgetRule, require_some_moved


def widget(old, new, on_screen):
    target = new.only("target")
    siblings = [w for w in new.children(target.parent) if w is not target]
    covered = [w for w in siblings if 0 < target.rect.overlap(w.rect) < w.rect.area]
    assert covered and target["visible"] == old.only("target")["visible"]
    if on_screen:
        assert any(new.drawn["target"][0].overlap(r) for w in covered for r in new.drawn[w.name])


RULES = [
    WidgetRule(
        "MLWO",
        widget,
        require_some_moved,
        needs_geometry=True,
        impossible={"soleChild", "notebookPage", "toolControl"},
    ),
]
