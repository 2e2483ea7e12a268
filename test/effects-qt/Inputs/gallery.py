"""Runs a mutated gallery under the probe, and reads what it captured."""

import collections
import json
import os
import pathlib
import re
import subprocess
import tempfile

Rect = collections.namedtuple("Rect", "left top right bottom")
Run = collections.namedtuple("Run", "scenes log")


def overlap(one, other):
    width = min(one.right, other.right) - max(one.left, other.left)
    height = min(one.bottom, other.bottom) - max(one.top, other.top)
    return max(width, 0) * max(height, 0)


def area(rect):
    return overlap(rect, rect)


def contains(outer, inner):
    return 0 < area(inner) == overlap(outer, inner)


class Widget(dict):
    """The probe's properties of one widget."""

    def __init__(self, window, path, properties):
        super().__init__(properties)
        self.window, self.path = window, path
        self.name = path.rpartition("/")[2].partition("#")[0]

    @property
    def parent(self):
        return self.window.widgets.get(self.path.rpartition("/")[0])

    @property
    def size(self):
        return self["width"], self["height"]

    @property
    def rect(self):
        """In the window's coordinates."""
        x = self["x"] + self.parent.rect.left if self.parent else 0
        y = self["y"] + self.parent.rect.top if self.parent else 0
        return Rect(x, y, x + self["width"], y + self["height"])

    @property
    def seen(self):
        """The part that its ancestors do not cut off."""
        if not self.parent:
            return self.rect
        own, outer = self.rect, self.parent.seen
        return Rect(*map(max, own[:2], outer[:2]), *map(min, own[2:], outer[2:]))

    def is_shown(self):
        return "width" in self and self["visible"] and area(self.rect) > 0

    def siblings(self):
        return [w for w in self.window.parts() if w.parent is self.parent and w is not self]

    def is_fully_visible(self):
        return (
            self.is_shown()
            and contains(self.seen, self.rect)
            and not any(overlap(self.rect, other.rect) for other in self.siblings())
        )


class Window:
    """One scene's window at one stage."""

    def __init__(self, name, snapshot):
        self.notes = {
            key.removeprefix("property."): value for key, value in snapshot["notes"].items()
        }
        self.widgets = {
            path: Widget(self, path, properties)
            for path, properties in snapshot.items()
            if path != "notes"
        }
        self.root = self.widgets[name]
        if name == "topLevel":
            self.root.name = "subject"

    def all_named(self, name):
        return [widget for widget in self.widgets.values() if widget.name == name]

    def __getitem__(self, name):
        """The widget of that name; a menu is also an item, which is left out here."""
        (widget,) = [widget for widget in self.all_named(name) if "width" in widget]
        return widget

    def parts(self):
        """The shown widgets in the window, apart from those that Qt adds by itself."""
        return [
            widget
            for widget in self.widgets.values()
            if widget.path.startswith(self.root.path + "/")
            and widget.is_shown()
            and not re.match("qt_|QSizeGrip|QScrollBar|QSplitterHandle", widget.name)
        ]

    def items(self, container):
        items = [w for w in self.widgets.values() if "index" in w and w.parent.path == container]
        return sorted(items, key=lambda item: item["index"])


def read_scenes(trace):
    """{scene: {stage: Window}}"""
    scenes, snapshot, last = collections.defaultdict(dict), {}, None
    for step in map(json.loads, trace.read_text().splitlines()[1:]):
        for path in step.get("removed", []):
            del snapshot[path]
        for widget in step.get("widgets", []):
            merged = {**snapshot.get(widget["path"], {}), **widget.get("properties", {})}
            if "class" in widget:
                merged["class"] = widget["class"]
            snapshot[widget["path"]] = {k: v for k, v in merged.items() if v is not None}
        notes = snapshot.get("notes", {})
        now = notes.get("property.scene"), notes.get("property.stage")
        if now[0] and now != last:
            scenes[now[0]][now[1]] = Window(now[0], dict(snapshot))
            last = now
    return scenes


def read_log(folder):
    """{mutant id: {fact: detail}} and {scene: {stage: the ids applied by then}}"""
    log = collections.defaultdict(dict)
    for file in folder.glob("*.log"):
        for line in file.read_text().splitlines()[1:]:
            fact, subject, *detail = line.split(" ", 2)
            if fact == "stage":
                log[subject][detail[0]] = {one for one in log if {"applied", "begun"} & {*log[one]}}
            else:
                log[subject][fact] = "".join(detail)
    return log


def record(program, scenes, ids=()):
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        (folder / "log").mkdir()
        # With MALLOC_PERTURB_, the use of a deleted widget crashes.
        variables = {"GUIMUT_MUTANT": ",".join(ids), "GUIMUT_LOG": name + "/log"}
        done = subprocess.run(
            ["guimut", "record", "-o", folder / "traces", "--", program, *scenes],
            env={**os.environ, **variables, "MALLOC_PERTURB_": "165"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        assert done.returncode == 0, f"{program} failed: {done.stdout[-200:]}"
        (trace,) = (folder / "traces").rglob("*.jsonl")
        return Run(read_scenes(trace), read_log(folder / "log"))


def marks(kind):
    """{(file, line): mark} for the lines that end in `// KIND: mark`."""
    return {
        (source.name, number): match[1]
        for source in sorted(pathlib.Path(__file__).with_name("gallery").glob("*.h"))
        for number, line in enumerate(source.read_text().splitlines(), 1)
        if (match := re.search(rf"// {kind}: (\w+)$", line))
    }


def marked_mutants(folder, kind, acronym):
    """{mark: id of the operator's mutant there, or None}"""
    lines = marks(kind)
    found = dict.fromkeys(lines.values())
    for mutant in json.loads((folder / "out/mutants.json").read_text())["mutants"]:
        mark = lines.get((mutant["file"], mutant["line"]))
        if mark and mutant["operator"] == acronym:
            assert not found[mark], f"{mark} has two {acronym} mutants"
            found[mark] = mutant["id"]
    return found
