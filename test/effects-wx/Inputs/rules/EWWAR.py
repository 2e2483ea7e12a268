from window_rules import WindowRule, shown


def follows(name, old, new):
    before, after = old.itself.rect, new.itself.rect
    for path, widget in shown(old).items():
        if widget.parent == name and widget.rect == before:
            assert new.widgets[path].rect == after
    for widget, rects in new.drawn.items():
        assert after.overlap(rects[0]) or not before.overlap(old.drawn[widget][0]), widget


RULES = [
    WindowRule("EWWAR", follows, grows=True),
    WindowRule("RWWAR", follows, grows=False),
]
