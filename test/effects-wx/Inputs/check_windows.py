"""check_windows.py APPS SCRATCH: each window operator on each kind of window."""

import sys

from gallery import Gallery

ACRONYMS = ("EWWAR", "RWWAR", "EWWNAR", "RWWNAR", "RWHW", "EWWAS", "RWWAS")
WINDOWS = (
    "box evenGrid flex bag staticBox nested fixed absolute soleChild inNotebook splitPane"
    " toolControl member aui xrc modal listeners"
).split()
# These must be left as they are. The list of listeners has no layout and, at first, no widgets.
IMPOSSIBLE = {
    "EWWNAR": {"toolControl", "listeners"},
    "RWWNAR": {"toolControl", "listeners"},
    "RWHW": {"toolControl", "listeners", "soleChild"},
}
# GTK's font where no desktop sets another.
DEFAULT_POINTS = 10


def points(widget):
    return float(widget["font"].split()[-1])


def check_window(acronym, name, old, new):
    before, after = old.itself.rect, new.itself.rect
    if name in IMPOSSIBLE.get(acronym, ()):
        assert after == before
        return
    if acronym.startswith("E"):
        assert after.width > before.width and after.height > before.height, (before, after)
    else:
        assert before.contains(after) and after.area < 0.95 * before.area, (before, after)
    assert old.widgets.keys() == new.widgets.keys()
    shown = {path: w for path, w in old.widgets.items() if "width" in w and w["visible"]}

    if acronym.endswith("NAR") or acronym == "RWHW":
        assert {path: new.widgets[path].rect for path in shown} == {
            path: widget.rect for path, widget in shown.items()
        }
    if acronym == "RWHW":
        assert any(
            before.overlap(old.drawn[widget][0]) and not after.overlap(rects[0])
            for widget, rects in new.drawn.items()
        )
    if acronym in ("EWWAR", "RWWAR"):
        for path, widget in shown.items():
            if widget.parent == name and widget.rect == before:
                assert new.widgets[path].rect == after
        for widget, rects in new.drawn.items():
            assert after.overlap(rects[0]) or not before.overlap(old.drawn[widget][0]), widget
    if acronym.endswith("AS") and name != "listeners":
        factor = 1.25 if acronym == "EWWAS" else 0.8
        assert abs(after.height - factor * before.height) <= 1
        sizes = {points(new.widgets[path]) for path in shown}
        assert len(sizes) == 1 and abs(sizes.pop() / DEFAULT_POINTS - factor) < 0.01
        if name not in ("toolControl", "aui"):
            own, theirs = new.only("target").rect, old.only("target").rect
            for scaled, length in zip(own[2:], theirs[2:]):
                assert abs(scaled - factor * length) <= 3 + 0.04 * length, (own, theirs)


def check_facts(facts):
    assert {"applied", "exercised"} <= facts.keys() or "refused" in facts, facts


def main(apps, scratch):
    gallery = Gallery(apps, scratch)
    plain = gallery.run("plain", [])
    played = [m for m in gallery.mutants if m["file"] != "trials.cpp"]
    for acronym in ACRONYMS:
        ids = [m["id"] for m in played if m["operator"] == acronym]
        run = gallery.run(acronym, ids)
        for name in WINDOWS:
            for checkpoint in ["modal"] if name == "modal" else ["shown", "disturbed"]:
                windows = plain.window(name, checkpoint), run.window(name, checkpoint)
                gallery.check(
                    f"{acronym} {name} {checkpoint}", check_window, acronym, name, *windows
                )
        for mutant in ids:
            gallery.check(mutant, check_facts, run.facts[mutant])
    gallery.finish()


main(*sys.argv[1:])
