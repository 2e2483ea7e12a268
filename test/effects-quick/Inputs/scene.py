"""The last state of a trace, with the places of its items in their windows."""

import json
from dataclasses import dataclass


@dataclass
class Item:
    path: str
    type: str
    properties: dict
    parent: "Item | None"

    def __getitem__(self, name):
        return self.properties.get(name)

    @property
    def name(self):
        return self.path.rpartition("/")[2].partition("#")[0]

    @property
    def rect(self):
        left, top = self.parent.rect[:2] if self.parent else (0, 0)
        left, top = left + (self["x"] or 0), top + (self["y"] or 0)
        return left, top, left + self["width"], top + self["height"]

    def overlaps(self, other):
        one, two = self.rect, other.rect
        return all(min(one[at + 2], two[at + 2]) - max(one[at], two[at]) > 1 for at in (0, 1))

    def is_within(self, other):
        one, two = self.rect, other.rect
        return all(one[at] >= two[at] - 1 and one[at + 2] <= two[at + 2] + 1 for at in (0, 1))


class Scene:
    def __init__(self, trace):
        """As it is at the last check."""
        self.items = {}
        steps = [json.loads(line) for line in trace.read_text().splitlines()[1:]]
        last = max(at for at, step in enumerate(steps) if step["event"] == "check")
        for step in steps[: last + 1]:
            for path in step.get("removed", []):
                self.items = {
                    kept: item
                    for kept, item in self.items.items()
                    if not f"{kept}/".startswith(f"{path}/")
                }
            for change in step.get("widgets", []):
                path = change["path"]
                parent = self.items.get(path.rpartition("/")[0])
                item = self.items.setdefault(path, Item(path, "", {}, parent))
                item.type = change.get("class", item.type)
                item.properties |= change.get("properties", {})

    def all(self, name):
        return [item for item in self.items.values() if item.name == name]

    def __getitem__(self, name):
        return self.all(name)[0]

    def beside(self, item):
        return [
            other
            for other in self.items.values()
            if other.parent is item.parent and other is not item and other["width"]
        ]

    def showing(self, text):
        return [item for item in self.items.values() if item["text"] == text and item["width"]]
