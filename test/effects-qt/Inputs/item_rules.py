"""What the rules for mutated actions and menus share."""

NO_ROW = {"shortcutOnly", "ownToolBar"}
POPUPS = {"buttonMenu"}


def lists(before, after):
    """The items of the subject's first container, without and with the mutant."""
    container = next(item for item in before.all_named("subject") if "index" in item).parent.path
    return before.items(container), after.items(container)


def names(items):
    return [item.name for item in items]


def added_item(before, after):
    old, new = lists(before, after)
    at = names(old).index("subject") + 1
    assert names(new[:at] + new[at + 1 :]) == names(old) and new[at]["visible"]
    return new[at]
