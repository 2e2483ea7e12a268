from widget_rules import WidgetRule, built_in_widgets, require_some_moved


def widget(old, new, on_screen):
    ratio = new.only("target").rect.area / old.only("target").rect.area
    assert 0.3 < ratio < 0.7 or ratio > 1.3, ratio


def built_in(plain, run):
    for old, new in built_in_widgets(plain, run):
        assert new.only(old.name).rect.area < 0.7 * old.rect.area, old["class"]
    require_some_moved(plain, run)


RULES = [WidgetRule("MWS", widget, built_in, needs_geometry=True)]
