"""What must be true of a mutated widget. Each rule gets the window without and with the mutant."""

from operator import mul

from gallery import area, contains, overlap


def rew(before, after):
    assert before.notes["found"] == 1 and after.notes["found"] == 0
    assert not after.all_named("subject")


def swi(before, after):
    assert after.notes["found"] == 1 and not after["subject"]["visible"]


def companion(before, after, name):
    """Checks that the new widget of that name can be seen, and gives it."""
    original = after.widgets[before["subject"].path]
    (added, *_) = [widget for widget in after.all_named(name) if widget is not original]
    assert added["visible"] == original["visible"] == before["subject"]["visible"]
    if after.root["visible"]:
        assert added.is_fully_visible() and area(original.seen) > 0
        assert not overlap(added.rect, original.seen)
    return added


def aiw(before, after):
    twin = companion(before, after, "subject")
    assert twin["class"] == before["subject"]["class"]
    if after.root["visible"]:
        for name in "text", "items", "value":
            assert twin.get(name) == before["subject"].get(name)


def asw(before, after):
    twin, original = companion(before, after, "subject2"), before["subject"]
    assert twin["class"] == original["class"]
    # Until a field shows, it may yet turn out to hold a password.
    is_withheld = original["class"] == "QLineEdit" and not after.root["visible"]
    if original.get("text") == "Subject" and not is_withheld:
        assert twin["text"] == "Subject."


def adw(before, after):
    assert companion(before, after, "addedWidget")["class"] != before["subject"]["class"]


def mlwp(before, after):
    def order(window, path):
        one, other = window["subject"].rect, window.widgets[path].rect
        across = (one.left >= other.right) - (other.left >= one.right)
        return across, (one.top >= other.bottom) - (other.top >= one.bottom)

    assert after["subject"].is_fully_visible()
    assert any(
        after.widgets[sibling.path].is_fully_visible()
        and -1 in map(mul, order(before, sibling.path), order(after, sibling.path))
        for sibling in before["subject"].siblings()
    )


def assert_in_front(before, after):
    """Tests pick widgets by their place in findChildren, so that order must stay."""
    assert not after.notes["covered"]
    assert after.notes["stack"].split() == before.notes["stack"].split()


def mlwe(before, after):
    subject = after["subject"]
    assert subject.path == before["subject"].path and subject["visible"]
    assert overlap(subject.rect, after.root.rect) and not contains(after.root.rect, subject.rect)
    assert area(subject.seen) >= area(subject.rect) // 5
    assert_in_front(before, after)


def mlwo(before, after):
    subject = after["subject"]
    assert any(0 < overlap(subject.rect, s.rect) < area(s.rect) for s in subject.siblings())
    assert_in_front(before, after)


def mws(before, after):
    assert after["subject"].is_shown()
    assert not 0.7 < area(after["subject"].rect) / area(before["subject"].rect) < 1.4


def require_other_pixels(before, after):
    """Only the first painting is awaited; a later one may still be with the X server."""
    old, new = before["subject"], after["subject"]
    if "pixels" in old and ("pixels" in new or after.notes["stage"] == "painted"):
        assert old["pixels"] != new["pixels"]


def mwa(before, after):
    old, new = before["subject"], after["subject"]
    assert any(old.get(name) != new.get(name) for name in ("font", "background", "pixels"))
    require_other_pixels(before, after)


def mwt(before, after):
    old, new = before["subject"], after["subject"]
    assert new["class"] != old["class"] and new.path == old.path
    assert new["visible"] == old["visible"]
    if after.root["visible"]:
        assert overlap(new.rect, old.rect) >= 0.7 * max(area(new.rect), area(old.rect))


def mwl(before, after):
    old, new = before["subject"], after["subject"]
    assert new["class"] == old["class"] and new["visible"] == old["visible"]
    if old["style"] != "QStyleSheetStyle":
        assert new["style"] != old["style"]
    else:
        require_other_pixels(before, after)


NO_SIBLING = {"cramped", "stacked", "tabPage", "toolBox", "scrollArea", "docked"}

# The rule, whether it holds before the window shows, and the scenes in which it is refused.
RULES = {
    "REW": (rew, True, set()),
    "SWI": (swi, True, {"topLevel"}),
    "AIW": (aiw, True, {"topLevel", "cramped", "painted"}),
    "ASW": (asw, True, {"topLevel", "cramped", "painted"}),
    "ADW": (adw, True, {"topLevel", "cramped"}),
    "MLWP": (mlwp, False, {"topLevel"} | NO_SIBLING),
    "MLWE": (mlwe, False, {"topLevel"}),
    "MLWO": (mlwo, False, {"topLevel"} | NO_SIBLING),
    "MWS": (mws, False, {"topLevel"}),
    "MWA": (mwa, True, set()),
    "MWT": (mwt, True, {"topLevel"}),
    "MWL": (mwl, True, set()),
}
