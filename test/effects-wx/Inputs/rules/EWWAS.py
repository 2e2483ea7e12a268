from window_rules import WindowRule, shown


# GTK's font where no desktop sets another.
DEFAULT_POINTS = 10


def points(widget):
    return float(widget["font"].split()[-1])


def scaled(factor):
    def check(name, old, new):
        if name == "listeners":
            return
        assert abs(new.itself.rect.height - factor * old.itself.rect.height) <= 1
        sizes = {points(new.widgets[path]) for path in shown(old)}
        assert len(sizes) == 1 and abs(sizes.pop() / DEFAULT_POINTS - factor) < 0.01
        if name not in ("toolControl", "aui"):
            own, theirs = new.only("target").rect, old.only("target").rect
            for now, was in zip(own[2:], theirs[2:]):
                assert abs(now - factor * was) <= 3 + 0.04 * was, (own, theirs)

    return check


RULES = [
    WindowRule("EWWAS", scaled(1.25), grows=True),
    WindowRule("RWWAS", scaled(0.8), grows=False),
]
