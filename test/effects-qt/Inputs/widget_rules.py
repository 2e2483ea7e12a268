"""What the rules for mutated widgets share."""

from gallery import area, overlap

NO_SIBLING = {"cramped", "stacked", "tabPage", "toolBox", "scrollArea", "docked"}


def added_widget(before, after, name):
    """Checks that the new widget of that name can be seen, and gives it."""
    original = after.widgets[before["subject"].path]
    (added, *_) = [widget for widget in after.all_named(name) if widget is not original]
    assert added["visible"] == original["visible"] == before["subject"]["visible"]
    if after.root["visible"]:
        assert added.is_fully_visible() and area(original.seen) > 0
        assert not overlap(added.rect, original.seen)
    return added


def assert_in_front(before, after):
    """Tests pick widgets by their place in findChildren, so that order must stay."""
    assert not after.notes["covered"]
    assert after.notes["stack"].split() == before.notes["stack"].split()


def require_other_pixels(before, after):
    """Only the first painting is awaited; a later one may still be with the X server."""
    old, new = before["subject"], after["subject"]
    if "pixels" in old and ("pixels" in new or after.notes["stage"] == "painted"):
        assert old["pixels"] != new["pixels"]
