"""check_widgets.py APPS SCRATCH ACRONYM...: each widget operator in each container."""

import sys

from gallery import Gallery, Rect

NEEDS_GEOMETRY = ("MLWP", "MLWE", "MLWO", "MWS")
# Here an effect must say that it cannot apply, unless the scanner has left its mutant out.
IMPOSSIBLE = {
    "MLWP": {"soleChild", "notebookPage", "toolControl"},
    "MLWE": {"notebookPage", "toolControl"},
    "MLWO": {"soleChild", "notebookPage", "toolControl"},
}
# A book's page has only the book's own control for a sibling.
UNSPECIFIED = {"MLWP": {"choicebookPage"}}
UNPLACED = ("absolute", "soleChild")
UNSEEN = ("neverShown", "backPage")


def beside(newcomer, window, on_screen):
    target = window.named("target")[0]
    assert newcomer.parent == target.parent
    if "notebookPage" in target.path and newcomer["class"] == target["class"]:
        assert window.only("book")["count"] == 3
        return
    assert newcomer["visible"] == target["visible"]
    if on_screen:
        own, theirs = window.drawn["target"][0], window.drawn[newcomer.name.split("#")[0]][-1]
        assert own.overlap(theirs) == 0, (own, theirs)
        assert window.itself.rect.contains(theirs) or "toolControl" in target.path, theirs


def rew(old, new, on_screen):
    assert old.only("target") and not new.named("target") and "target" not in new.drawn
    assert len(new.widgets) == len(old.widgets) - 1


def swi(old, new, on_screen):
    assert not new.only("target")["visible"] and "target" not in new.drawn
    assert old.widgets.keys() == new.widgets.keys()


def aiw(old, new, on_screen):
    assert len(new.named("target")) == 2
    original, twin = new.named("target")
    assert twin["class"] == original["class"] == old.only("target")["class"]
    assert twin["text"] == original["text"] == "Target"
    beside(twin, new, on_screen)


def asw(old, new, on_screen):
    twin = new.only("target2")
    assert twin["class"] == new.only("target")["class"] and twin["text"] == "Target 2"
    beside(twin, new, on_screen)


def adw(old, new, on_screen):
    added = new.only("addedWidget")
    assert added["class"] != new.only("target")["class"]
    beside(added, new, on_screen)
    for name, (rect, *_) in old.drawn.items():
        assert new.itself.rect.contains(new.drawn[name][0]) or not old.itself.rect.contains(rect)


def mlwp(old, new, on_screen):
    def order(window, sibling):
        own, theirs = window.only("target").rect, window.widgets[sibling.path].rect
        return (
            own.y + own.height <= theirs.y,
            own.x + own.width <= theirs.x,
            theirs.y + theirs.height <= own.y,
            theirs.x + theirs.width <= own.x,
        )

    target = new.only("target")
    siblings = [w for w in new.children(target.parent) if w is not target]
    swapped = [
        w
        for w in siblings
        if any(order(old, w)[way] and order(new, w)[way - 2] for way in range(4))
    ]
    assert swapped, (target.rect, [w.rect for w in siblings])
    assert not any(target.rect.overlap(w.rect) for w in siblings)
    for widget in [target, swapped[0]] if on_screen else []:
        assert all(new.itself.rect.contains(rect) for rect in new.drawn[widget.name])


def mlwe(old, new, on_screen):
    assert new.only("target").rect != old.only("target").rect
    if on_screen:
        rect = new.drawn["target"][0]
        assert 0 < new.itself.rect.overlap(rect) < rect.area, rect


def mlwo(old, new, on_screen):
    target = new.only("target")
    siblings = [w for w in new.children(target.parent) if w is not target]
    covered = [w for w in siblings if 0 < target.rect.overlap(w.rect) < w.rect.area]
    assert covered and target["visible"] == old.only("target")["visible"]
    if on_screen:
        assert any(new.drawn["target"][0].overlap(r) for w in covered for r in new.drawn[w.name])


def mws(old, new, on_screen):
    ratio = new.only("target").rect.area / old.only("target").rect.area
    assert 0.3 < ratio < 0.7 or ratio > 1.3, ratio


def mwa(old, new, on_screen):
    assert new.only("target")["background"] != old.only("target")["background"]
    if on_screen and "pixels" in new.only("target") and "pixels" in old.only("target"):
        assert new.only("target")["pixels"] != old.only("target")["pixels"]


def mwt(old, new, on_screen):
    before, after = old.only("target"), new.only("target")
    assert after["class"] != before["class"] and after["text"] == "Target"
    assert after.parent == before.parent and after["visible"] == before["visible"]
    if on_screen:
        own, theirs = Rect(*new.drawn["target"][0]), old.drawn["target"][0]
        assert own.overlap(theirs) >= 0.8 * min(own.area, theirs.area), (own, theirs)


def check_scene(acronym, scene, mutant, plain, run):
    facts = run.facts[mutant]
    if scene in IMPOSSIBLE.get(acronym, ()):
        assert not mutant or facts.keys() == {"reached", "refused"}, facts
        return
    if acronym == "REW" and scene in UNPLACED:
        assert not mutant
        return
    assert mutant, "the scanner gave no mutant"
    if scene == "neverShown" and acronym in NEEDS_GEOMETRY:
        assert facts.keys() == {"reached"}, facts
        return
    assert "applied" in facts and ("exercised" in facts) == (scene not in UNSEEN), facts
    checkpoints = ["modal"] if scene == "modal" else ["shown", "disturbed"]
    if scene == "neverShown":
        checkpoints = ["disturbed"] + ["built"] * (acronym in ("REW", "SWI", "MWA"))
    for checkpoint in checkpoints:
        old, new = plain.window(scene, checkpoint), run.window(scene, checkpoint)
        try:
            globals()[acronym.lower()](old, new, scene not in UNSEEN)
        except AssertionError as failure:
            failure.args = (checkpoint, *failure.args)
            raise


def check_stock(acronym, plain, run):
    old, new = plain.window("stock", "shown"), run.window("stock", "shown")
    for before in old.children("stock/contents"):
        found = new.named(before.name)
        if acronym == "AIW":
            assert len(found) == 2, before["class"]
            for name in ("class", "text", "value", "items", "currentIndex", "maximum", "checked"):
                if (before["class"], name) != ("wxRadioButton", "checked"):
                    assert found[0].get(name) == found[1].get(name) == before.get(name), before
        elif acronym == "ASW":
            assert new.only(before.name + "2")["class"] == before["class"]
        elif acronym == "MWT":
            assert new.only(before.name)["class"] != before["class"]
        elif acronym == "MWS":
            assert new.only(before.name).rect.area < 0.7 * before.rect.area, before["class"]
        elif acronym == "MWA":
            assert new.only(before.name)["background"] != before["background"], before["class"]
    if acronym == "MWA":
        looks = [
            {w.name: w.get("pixels") for w in r.window("stock", "modal").widgets.values()}
            for r in (plain, run)
        ]
        assert sum(looks[0][name] != looks[1].get(name) for name in looks[0]) >= 20, looks
    moved = [
        w for w in old.children("stock/contents") if [w.rect] != [v.rect for v in new.named(w.name)]
    ]
    assert len(moved) >= 2 or acronym in ("SWI", "MWA", "MWT")


def check_unseen(facts):
    assert "reached" in facts and "exercised" not in facts and "refused" not in facts, facts


def check_generic_controls(gallery, plain):
    ids = [m["id"] for m in gallery.mutants if m["operator"] == "MWL"]
    run = gallery.run("MWL", ids)
    generic = {
        "wxStaticText": "wxGenericStaticText",
        "wxStaticBitmap": "wxGenericStaticBitmap",
        "wxHyperlinkCtrl": "wxGenericHyperlinkCtrl",
        "wxGtkCalendarCtrl": "wxGenericCalendarCtrl",
    }
    drawn = set()
    for path, before in plain.states["disturbed"].items():
        # The label with no sizer comes from a function whose other labels have their own sites.
        if before["class"] not in generic or path.startswith(("neverShown", "absolute")):
            continue
        window = run.window(path.split("/")[0], "disturbed")
        after = window.widgets[path]
        assert all(after[name] == before[name] for name in ("class", "visible", "text")), path
        assert any(
            (w["class"], w.rect, w["text"]) == (generic[after["class"]], after.rect, after["text"])
            for w in window.children(after.parent)
        ), path
        drawn.add(after["class"])
    assert drawn == generic.keys()
    assert run.window("stock", "disturbed").only("stock3x")["text"] == "Followed"
    facts = run.facts[gallery.marked("all", "MWL")["stock"]]
    assert "no generic version" in facts["refused"] and "exercised" in facts


def main(apps, scratch, *acronyms):
    gallery = Gallery(apps, scratch)
    plain = gallery.run("plain", [])
    for acronym in acronyms:
        if acronym == "MWL":
            gallery.check("MWL", check_generic_controls, gallery, plain)
            continue
        scenes = gallery.marked("scene", acronym)
        hidden, stock = gallery.marked("unseen", acronym)["hidden"], gallery.marked("all", acronym)
        run = gallery.run(acronym, [*scenes.values(), hidden, *stock.values()])
        for scene, mutant in scenes.items():
            if scene not in UNSPECIFIED.get(acronym, ()):
                gallery.check(f"{acronym} {scene}", check_scene, acronym, scene, mutant, plain, run)
        gallery.check(f"{acronym} hidden", check_unseen, run.facts[hidden])
        if acronym != "SWI":
            gallery.check(f"{acronym} stock", check_stock, acronym, plain, run)
    gallery.finish()


main(*sys.argv[1:])
