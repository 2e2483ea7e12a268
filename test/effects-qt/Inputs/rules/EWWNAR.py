from rule import Rule
from window_rules import resized, stays


def rigid(factor):
    def rule(before, after):
        resized(before, after, factor)
        stays(before, after)

    return rule


RULES = [
    Rule("EWWNAR", "window", rigid(1.25), refused={"embedded"}),
    Rule("RWWNAR", "window", rigid(0.8), refused={"embedded"}),
]
