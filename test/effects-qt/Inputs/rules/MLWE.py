from gallery import area, contains, overlap
from rule import Rule
from widget_rules import assert_in_front


def widget(before, after):
    subject = after["subject"]
    assert subject.path == before["subject"].path and subject["visible"]
    assert overlap(subject.rect, after.root.rect) and not contains(after.root.rect, subject.rect)
    assert area(subject.seen) >= area(subject.rect) // 5
    assert_in_front(before, after)


RULES = [Rule("MLWE", "widget", widget, refused={"topLevel"})]
