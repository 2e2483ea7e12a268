"""What the rules for mutated windows share."""

from gallery import contains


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
