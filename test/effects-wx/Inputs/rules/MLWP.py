from item_rules import ItemRule, row
from widget_rules import WidgetRule, require_some_moved


def widget(old, new, on_screen):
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


def item(target, old, new):
    before, after = row(old, target.parent), row(new, target.parent)
    moved = [(a, b) for a, b in zip(before, after) if a != b]
    assert len(moved) == 2 and "Target" in moved[0] and moved[0] == moved[1][::-1], after
    (swapped,) = [w for w in new.children(target.parent) if w["text"] == "Target"]
    assert swapped.get("checked") == target.get("checked")


RULES = [
    WidgetRule(
        "MLWP",
        widget,
        require_some_moved,
        needs_geometry=True,
        impossible={"soleChild", "notebookPage", "toolControl"},
        # A book's page has only the book's own control for a sibling.
        unspecified={"choicebookPage"},
    ),
    ItemRule("MLWP", item),
]
