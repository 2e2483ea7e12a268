from rule import ListenerRule

RULES = [ListenerRule("REL", lambda listener, usual: 0)]
