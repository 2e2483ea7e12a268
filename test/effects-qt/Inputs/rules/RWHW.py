from gallery import area
from rule import Rule
from window_rules import pairs, stays


def window(before, after):
    stays(before, after)
    assert area(after.root.rect) < area(before.root.rect)
    assert any(area(old.seen) and not area(new.seen) for old, new in pairs(before, after))


RULES = [Rule("RWHW", "window", window, refused={"embedded"})]
