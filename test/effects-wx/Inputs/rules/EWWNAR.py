from window_rules import NOTHING_TO_FREEZE, WindowRule, stays

RULES = [
    WindowRule("EWWNAR", stays, grows=True, impossible=NOTHING_TO_FREEZE),
    WindowRule("RWWNAR", stays, grows=False, impossible=NOTHING_TO_FREEZE),
]
