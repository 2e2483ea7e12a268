from rule import Rule
from window_rules import follows

RULES = [
    Rule("EWWAR", "window", follows(1.25), refused={"embedded"}),
    Rule("RWWAR", "window", follows(0.8), refused={"embedded"}),
]
