"""check_items.py APPS SCRATCH: the operators on menu items, menus and tools, and on listeners."""

import sys

from gallery import Gallery

ITEM_CLASSES = ("wxMenu", "wxMenuItem", "wxToolBarTool")


def row(window, container):
    """The texts of a container's items, in their order."""
    items = [w for w in window.children(container) if w["class"] in ITEM_CLASSES]
    return [w["text"] for w in sorted(items, key=lambda w: w["index"])]


def check_item(acronym, scene, mutant, plain, run):
    if (acronym, scene) == ("ADW", "barMenu"):
        assert not mutant
        return
    assert run.facts[mutant].keys() == {"reached", "applied", "exercised"}, run.facts[mutant]
    old, new = plain.window(scene, "disturbed"), run.window(scene, "disturbed")
    (target,) = [w for w in old.widgets.values() if w.get("text") == "Target"]
    before, after = row(old, target.parent), row(new, target.parent)
    if acronym == "REW":
        assert after == [text for text in before if text != "Target"], after
    elif acronym in ("AIW", "ASW"):
        text = "Target" if acronym == "AIW" else "Target 2"
        assert sorted(after) == sorted(before + [text]), after
        twin = [w for w in new.children(target.parent) if w["text"] == text][-1]
        assert twin["class"] == target["class"] and twin.get("shortcut") == target.get("shortcut")
        assert row(new, twin.path) == row(old, target.path)
    elif acronym == "ADW":
        assert len(after) == len(before) + 1 and [t for t in after if t in before] == before, after
        assert any(w.get("text") == "Extra" for w in new.widgets.values())
    else:
        moved = [(a, b) for a, b in zip(before, after) if a != b]
        assert len(moved) == 2 and "Target" in moved[0] and moved[0] == moved[1][::-1], after
        (swapped,) = [w for w in new.children(target.parent) if w["text"] == "Target"]
        assert swapped.get("checked") == target.get("checked")


def calls(run):
    labels = run.window("listeners", "disturbed").widgets.values()
    return {label.name: len(label["text"]) for label in labels}


def check_listeners(gallery, plain):
    usual = ("lambda", "method", "connect", "table", "mouse", "shadowing")
    assert calls(plain) == dict.fromkeys([*usual, "once"], 1), calls(plain)
    # The listener that was bound earlier gets the event that a removed one would have kept, and a
    # listener that unbinds itself is not called again.
    expected = {"REL": {"shadowed": 1}, "AAL": dict.fromkeys(usual, 2) | {"once": 1}}
    for acronym, counts in expected.items():
        listeners = gallery.marked("listener", acronym)
        run = gallery.run(acronym, listeners.values())
        assert calls(run) == counts, calls(run)
        for name, mutant in listeners.items():
            facts = run.facts[mutant]
            assert "applied" in facts and ("exercised" in facts) == (name in calls(plain)), name


def main(apps, scratch):
    gallery = Gallery(apps, scratch)
    plain = gallery.run("plain", [])
    for acronym in ("REW", "AIW", "ASW", "ADW", "MLWP"):
        items = gallery.marked("item", acronym)
        run = gallery.run(acronym + "-items", items.values())
        for scene, mutant in items.items():
            gallery.check(f"{acronym} {scene}", check_item, acronym, scene, mutant, plain, run)
    gallery.check("listeners", check_listeners, gallery, plain)
    gallery.finish()


main(*sys.argv[1:])
