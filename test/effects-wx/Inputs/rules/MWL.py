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
    assert run.window("builtIn", "disturbed").only("builtIn3x")["text"] == "Followed"
    facts = run.facts[gallery.marked("all", "MWL")["builtIn"]]
    assert "no generic version" in facts["refused"] and "exercised" in facts


class GenericControlsRule:
    """The scenes' widget is a button, of which wx has no generic version."""

    acronym, kind = "MWL", "widget"

    def run(self, gallery, plain):
        gallery.check("MWL", check_generic_controls, gallery, plain)


RULES = [GenericControlsRule()]
