from gallery import area, overlap
from rule import Rule
from widget_rules import NO_SIBLING, assert_in_front


def widget(before, after):
    subject = after["subject"]
    assert any(0 < overlap(subject.rect, s.rect) < area(s.rect) for s in subject.siblings())
    assert_in_front(before, after)


RULES = [Rule("MLWO", "widget", widget, refused={"topLevel"} | NO_SIBLING)]
