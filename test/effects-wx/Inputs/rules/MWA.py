from widget_rules import WidgetRule, built_in_widgets


def widget(old, new, on_screen):
    assert new.only("target")["background"] != old.only("target")["background"]
    if on_screen and "pixels" in new.only("target") and "pixels" in old.only("target"):
        assert new.only("target")["pixels"] != old.only("target")["pixels"]


def built_in(plain, run):
    for old, new in built_in_widgets(plain, run):
        assert new.only(old.name)["background"] != old["background"], old["class"]
    looks = [
        {w.name: w.get("pixels") for w in r.window("builtIn", "modal").widgets.values()}
        for r in (plain, run)
    ]
    assert sum(looks[0][name] != looks[1].get(name) for name in looks[0]) >= 20, looks


RULES = [WidgetRule("MWA", widget, built_in, holds_at_once=True)]
