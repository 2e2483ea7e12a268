from gallery import area, overlap
from rule import Rule


def widget(before, after):
    old, new = before["subject"], after["subject"]
    assert new["class"] != old["class"] and new.path == old.path
    assert new["visible"] == old["visible"]
    if after.root["visible"]:
        assert overlap(new.rect, old.rect) >= 0.7 * max(area(new.rect), area(old.rect))


RULES = [Rule("MWT", "widget", widget, before_showing=True, refused={"topLevel"})]
