"""What must be true of a mutated window."""

import re

from gallery import area, contains


def resized(before, after, factor):
    for old, new in zip(before.root.size, after.root.size):
        assert abs(new - old * factor) <= 1, f"{before.root.size} became {after.root.size}"


def pairs(before, after):
    return [(part, after.widgets[part.path]) for part in before.parts()]


def follows(factor):
    def rule(before, after):
        resized(before, after, factor)
        assert any(old.rect != new.rect for old, new in pairs(before, after))
        for _, new in pairs(before, after):
            assert new.is_shown() and contains(new.seen, new.rect), new.path

    return rule


def stays(before, after):
    for old, new in pairs(before, after):
        assert old.rect == new.rect and new["visible"], new.path


def rigid(factor):
    def rule(before, after):
        resized(before, after, factor)
        stays(before, after)

    return rule


def rwhw(before, after):
    stays(before, after)
    assert area(after.root.rect) < area(before.root.rect)
    assert any(area(old.seen) and not area(new.seen) for old, new in pairs(before, after))


def scaled(factor):
    def font_size(widget):
        return float(re.search(r" ([\d.]+)p[tx]", widget["font"])[1])

    def rule(before, after):
        follows(factor)(before, after)
        for old, new in pairs(before, after):
            assert abs(font_size(new) - font_size(old) * factor) <= 0.5, new.path
            if new.name in ("user", "password", "ok", "cancel"):
                for was, now in zip(old.size, new.size):
                    assert abs(now / was - factor) < 0.1, f"{new.path} {old.size} {new.size}"

    return rule


RULES = {
    acronym: (rule, False, {"embedded"})
    for acronym, rule in {
        "EWWAR": follows(1.25),
        "RWWAR": follows(0.8),
        "EWWNAR": rigid(1.25),
        "RWWNAR": rigid(0.8),
        "RWHW": rwhw,
        "EWWAS": scaled(1.25),
        "RWWAS": scaled(0.8),
    }.items()
}
