import re

from rule import Rule
from window_rules import follows, pairs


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


RULES = [
    Rule("EWWAS", "window", scaled(1.25), refused={"embedded"}),
    Rule("RWWAS", "window", scaled(0.8), refused={"embedded"}),
]
