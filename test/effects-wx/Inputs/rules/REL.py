from listener_rules import ListenerRule

RULES = [
    # The listener that was bound earlier gets the event that a removed one would have kept.
    ListenerRule("REL", {"shadowed": 1}),
]
