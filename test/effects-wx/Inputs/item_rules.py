"""Holds an operator to its rule on menu items, menus and tools."""

from collections.abc import Callable, Set
from dataclasses import dataclass

ITEM_CLASSES = ("wxMenu", "wxMenuItem", "wxToolBarTool", "wxAuiToolBarItem")


@dataclass
class ItemRule:
    acronym: str
    # Gets the item as it was, and the window without and with the mutant.
    check: Callable
    no_mutant: Set = frozenset()
    kind = "item"

    def run(self, gallery, plain):
        items = gallery.marked("item", self.acronym)
        run = gallery.run(self.acronym + "-items", items.values())
        for scene, mutant in items.items():
            gallery.check(f"{self.acronym} {scene}", self.check_scene, scene, mutant, plain, run)

    def check_scene(self, scene, mutant, plain, run):
        if scene in self.no_mutant:
            assert not mutant
            return
        assert run.facts[mutant].keys() == {"reached", "applied", "exercised"}, run.facts[mutant]
        old, new = plain.window(scene, "disturbed"), run.window(scene, "disturbed")
        (target,) = [w for w in old.widgets.values() if w.get("text") == "Target"]
        self.check(target, old, new)


def row(window, container):
    """The texts of a container's items, in their order."""
    items = [w for w in window.children(container) if w["class"] in ITEM_CLASSES]
    return [w["text"] for w in sorted(items, key=lambda w: w["index"])]


def has_twin(text):
    def check(target, old, new):
        before, after = row(old, target.parent), row(new, target.parent)
        assert sorted(after) == sorted(before + [text]), after
        twin = [w for w in new.children(target.parent) if w["text"] == text][-1]
        assert twin["class"] == target["class"] and twin.get("shortcut") == target.get("shortcut")
        assert row(new, twin.path) == row(old, target.path)

    return check
