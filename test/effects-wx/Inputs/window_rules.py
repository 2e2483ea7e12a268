"""Holds an operator on windows to its rule on each kind of window."""

from collections.abc import Callable, Set
from dataclasses import dataclass

WINDOWS = (
    "box evenGrid flex bag staticBox nested fixed absolute soleChild inNotebook splitPane"
    " toolControl member aui xrc modal listeners"
).split()
# The list of listeners has no layout and, at first, no widgets.
NOTHING_TO_FREEZE = {"toolControl", "listeners"}


@dataclass
class WindowRule:
    acronym: str
    # Gets the window's name, and the window without and with the mutant.
    check: Callable
    grows: bool
    # These must be left as they are.
    impossible: Set = frozenset()
    kind = "window"

    def run(self, gallery, plain):
        played = [m for m in gallery.mutants if m["file"] != "standalone.cpp"]
        ids = [m["id"] for m in played if m["operator"] == self.acronym]
        run = gallery.run(self.acronym, ids)
        for name in WINDOWS:
            for checkpoint in ["modal"] if name == "modal" else ["shown", "disturbed"]:
                old, new = plain.window(name, checkpoint), run.window(name, checkpoint)
                title = f"{self.acronym} {name} {checkpoint}"
                gallery.check(title, self.check_window, name, old, new)
        for mutant in ids:
            gallery.check(mutant, check_facts, run.facts[mutant])

    def check_window(self, name, old, new):
        before, after = old.itself.rect, new.itself.rect
        if name in self.impossible:
            assert after == before
            return
        if self.grows:
            assert after.width > before.width and after.height > before.height, (before, after)
        else:
            assert before.contains(after) and after.area < 0.95 * before.area, (before, after)
        assert old.widgets.keys() == new.widgets.keys()
        self.check(name, old, new)


def check_facts(facts):
    assert {"applied", "exercised"} <= facts.keys() or "refused" in facts, facts


def shown(window):
    return {path: w for path, w in window.widgets.items() if "width" in w and w["visible"]}


def stays(name, old, new):
    assert {path: new.widgets[path].rect for path in shown(old)} == {
        path: widget.rect for path, widget in shown(old).items()
    }
