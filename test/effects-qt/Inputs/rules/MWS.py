from gallery import area
from rule import Rule


def widget(before, after):
    assert after["subject"].is_shown()
    assert not 0.7 < area(after["subject"].rect) / area(before["subject"].rect) < 1.4


RULES = [Rule("MWS", "widget", widget, refused={"topLevel"})]
