"""What must be true of a mutated action or menu."""


def lists(before, after):
    """The items of the subject's first container, without and with the mutant."""
    container = next(item for item in before.all_named("subject") if "index" in item).parent.path
    return before.items(container), after.items(container)


def names(items):
    return [item.name for item in items]


def rew(before, after):
    old, new = lists(before, after)
    assert names(new) == [name for name in names(old) if name != "subject"]
    elsewhere = [item for item in after.all_named("subject") if "index" in item]
    assert after.notes["found"] == len(elsewhere) == (after.root.name == "sharedItem")
    assert not after.all_named("toolButton")


def swi(before, after):
    old, new = lists(before, after)
    assert names(new) == names(old) and not new[names(new).index("subject")]["visible"]


def added_item(before, after):
    old, new = lists(before, after)
    at = names(old).index("subject") + 1
    assert names(new[:at] + new[at + 1 :]) == names(old) and new[at]["visible"]
    return new[at]


def aiw(before, after):
    twin = added_item(before, after)
    assert (twin.name, twin["text"]) == ("subject", "Subject")


def asw(before, after):
    twin = added_item(before, after)
    assert (twin.name, twin["text"]) == ("subject2", "Subject.")


def adw(before, after):
    added = added_item(before, after)

    def is_menu(name):
        return any(widget["class"] == "QMenu" for widget in after.all_named(name))

    assert added["class"] == "QWidgetAction" or is_menu(added.name) != is_menu("subject")


def mlwp(before, after):
    old, new = map(names, lists(before, after))
    if after.all_named("toolButton"):
        moved = after["toolButton"]
        assert moved.is_fully_visible() and moved["x"] < before["toolButton"]["x"]
        assert all(sibling["x"] > moved["x"] for sibling in moved.siblings())
        return
    changed = [index for index, name in enumerate(old) if new[index] != name]
    assert len(changed) == 2 and old.index("subject") in changed and sorted(old) == sorted(new)


NO_ROW = {"shortcutOnly", "ownToolBar"}

RULES = {
    "REW": (rew, True, set()),
    "SWI": (swi, True, {"buttonMenu"}),
    "AIW": (aiw, True, NO_ROW),
    "ASW": (asw, True, NO_ROW),
    "ADW": (adw, True, NO_ROW),
    "MLWP": (mlwp, False, NO_ROW),
}
