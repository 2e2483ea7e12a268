from window_rules import NOTHING_TO_FREEZE, WindowRule, stays


def window(name, old, new):
    stays(name, old, new)
    assert any(
        old.itself.rect.overlap(old.drawn[widget][0]) and not new.itself.rect.overlap(rects[0])
        for widget, rects in new.drawn.items()
    )


RULES = [WindowRule("RWHW", window, grows=False, impossible=NOTHING_TO_FREEZE | {"soleChild"})]
