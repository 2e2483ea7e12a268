"""Holds an operator on widgets to its rule in each container."""

from collections.abc import Callable, Set
from dataclasses import dataclass

UNSEEN = ("neverShown", "backPage")


@dataclass
class WidgetRule:
    acronym: str
    # Gets the window without and with the mutant, and whether the widget is on screen.
    check: Callable
    # Gets the runs without and with a mutant of each of wx's own classes.
    check_built_in: Callable | None
    # It waits until the window shows; or it holds as soon as the window is built.
    needs_geometry: bool = False
    holds_at_once: bool = False
    # Here the effect must say that it cannot apply, unless the scanner has left its mutant out.
    impossible: Set = frozenset()
    no_mutant: Set = frozenset()
    unspecified: Set = frozenset()
    kind = "widget"

    def run(self, gallery, plain):
        acronym = self.acronym
        scenes = gallery.marked("scene", acronym)
        hidden = gallery.marked("unseen", acronym)["hidden"]
        built_in = gallery.marked("all", acronym)
        run = gallery.run(acronym, [*scenes.values(), hidden, *built_in.values()])
        for scene, mutant in scenes.items():
            if scene not in self.unspecified:
                gallery.check(f"{acronym} {scene}", self.check_scene, scene, mutant, plain, run)
        gallery.check(f"{acronym} hidden", check_unseen, run.facts[hidden])
        if self.check_built_in:
            gallery.check(f"{acronym} builtIn", self.check_built_in, plain, run)

    def check_scene(self, scene, mutant, plain, run):
        facts = run.facts[mutant]
        if scene in self.impossible:
            assert not mutant or facts.keys() == {"reached", "refused"}, facts
            return
        if scene in self.no_mutant:
            assert not mutant
            return
        assert mutant, "the scanner gave no mutant"
        if scene == "neverShown" and self.needs_geometry:
            assert facts.keys() == {"reached"}, facts
            return
        assert "applied" in facts and ("exercised" in facts) == (scene not in UNSEEN), facts
        checkpoints = ["modal"] if scene == "modal" else ["shown", "disturbed"]
        if scene == "neverShown":
            checkpoints = ["disturbed"] + ["built"] * self.holds_at_once
        for checkpoint in checkpoints:
            old, new = plain.window(scene, checkpoint), run.window(scene, checkpoint)
            try:
                self.check(old, new, scene not in UNSEEN)
            except AssertionError as failure:
                failure.args = (checkpoint, *failure.args)
                raise


def check_unseen(facts):
    assert "reached" in facts and "exercised" not in facts and "refused" not in facts, facts


def beside(added, window, on_screen):
    target = window.named("target")[0]
    assert added.parent == target.parent
    if "notebookPage" in target.path and added["class"] == target["class"]:
        assert window.only("book")["count"] == 3
        return
    assert added["visible"] == target["visible"]
    if on_screen:
        own, theirs = window.drawn["target"][0], window.drawn[added.name.split("#")[0]][-1]
        assert own.overlap(theirs) == 0, (own, theirs)
        assert window.itself.rect.contains(theirs) or "toolControl" in target.path, theirs


def built_in_widgets(plain, run):
    """Each widget of one of wx's own classes, with the mutated window that has its namesakes."""
    new = run.window("builtIn", "shown")
    return [(old, new) for old in plain.window("builtIn", "shown").children("builtIn/contents")]


def require_some_moved(plain, run):
    widgets = built_in_widgets(plain, run)
    assert sum([old.rect] != [w.rect for w in new.named(old.name)] for old, new in widgets) >= 2
