from item_rules import NO_ROW, POPUPS, added_item
from rule import Rule
from widget_rules import added_widget


def widget(before, after):
    assert added_widget(before, after, "addedWidget")["class"] != before["subject"]["class"]


def item(before, after):
    added = added_item(before, after)

    def is_menu(name):
        return any(widget["class"] == "QMenu" for widget in after.all_named(name))

    assert added["class"] == "QWidgetAction" or is_menu(added.name) != is_menu("subject")


RULES = [
    Rule("ADW", "widget", widget, before_showing=True, refused={"topLevel", "cramped"}),
    Rule("ADW", "item", item, before_showing=True, refused=NO_ROW, no_mutant=POPUPS),
]
