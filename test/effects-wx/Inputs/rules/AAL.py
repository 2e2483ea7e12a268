from listener_rules import ListenerRule, USUAL

RULES = [
    # A listener that unbinds itself is not called again.
    ListenerRule("AAL", dict.fromkeys(USUAL, 2) | {"once": 1}),
]
