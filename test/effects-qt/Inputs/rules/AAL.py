from rule import ListenerRule


def calls(listener, usual):
    # The first call of these two ends the connection, and with it the effect.
    return usual if listener in ("bySelf", "byDeath") else 2 * usual


RULES = [ListenerRule("AAL", calls)]
