"""Runs the gallery with some mutants switched on, and reads what the probe and the effects said."""

import json
import os
import re
import shutil
import subprocess
from collections import defaultdict, namedtuple
from pathlib import Path

SOURCES = Path(__file__).parent / "gallery"
CHECKPOINTS = ("built", "shown", "disturbed", "modal")


class Rect(namedtuple("Rect", "x y width height")):
    def overlap(self, other):
        """The area that the two share."""
        width = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        height = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(0, width) * max(0, height)

    @property
    def area(self):
        return self.width * self.height

    def contains(self, other):
        return self.overlap(other) == other.area > 0


class Widget(dict):
    """The properties of one widget at one checkpoint."""

    def __init__(self, path, properties):
        super().__init__(properties)
        self.path = path
        self.parent, _, self.name = path.rpartition("/")

    @property
    def rect(self):
        return Rect(self.get("x", 0), self.get("y", 0), self["width"], self["height"])


class Window:
    """One window at one checkpoint. `drawn` is where GTK has put its named widgets."""

    def __init__(self, name, widgets, drawn):
        self.widgets = {p: w for p, w in widgets.items() if p.startswith(name + "/")}
        self.itself = widgets[name]
        self.drawn = drawn

    def named(self, name):
        return [w for w in self.widgets.values() if re.fullmatch(name + r"(#\d+)?", w.name)]

    def only(self, name):
        found = self.named(name)
        assert len(found) == 1, f"{len(found)} widgets are named {name}"
        return found[0]

    def children(self, path):
        return [w for w in self.widgets.values() if w.parent == path]


class Run:
    def __init__(self, program, ids, output):
        shutil.rmtree(output, ignore_errors=True)
        (output / "log").mkdir(parents=True)
        environment = os.environ | {"GUIMUT_MUTANT": ",".join(ids), "GUIMUT_LOG": output / "log"}
        pictures = ["--pictures"] if os.environ.get("GALLERY_PICTURES") else []
        ended = subprocess.run(
            ["guimut", "record", "-o", output, *pictures, "--", program, SOURCES / "gallery.xrc"],
            env=environment,
            capture_output=True,
            text=True,
            timeout=600,
        )
        (output / "printed").write_text(ended.stdout + ended.stderr)
        assert ended.returncode == 0, f"{program} failed:\n{ended.stdout[-1500:]}{ended.stderr}"
        self.facts = defaultdict(dict)
        for log in output.glob("log/*.log"):
            for fact, subject, reason in re.findall(r"^(\w+) (\S+) ?(.*)", log.read_text(), re.M):
                self.facts[subject][fact] = reason
        self.read_trace(next(output.glob("*.jsonl")))
        self.drawn = defaultdict(lambda: defaultdict(list))
        for checkpoint, text in re.findall(r"^== (\w+)\n([^=]*)", ended.stdout, re.M):
            for window, name, rect in re.findall(r"^(\S+) (\S+)((?: -?\d+){4})$", text, re.M):
                self.drawn[checkpoint, window][name].append(Rect(*map(int, rect.split())))

    def read_trace(self, trace):
        self.states, state = {}, {}
        for step in map(json.loads, trace.read_text().splitlines()[1:]):
            for path in step.get("removed", []):
                del state[path]
            for change in step.get("widgets", []):
                merged = state.get(change["path"], {}) | change.get("properties", {})
                merged |= {"class": change["class"]} if "class" in change else {}
                # Not every step has pixels, so the last ones seen stand.
                if merged.get("pixels", "") is None:
                    merged["pixels"] = state[change["path"]]["pixels"]
                state[change["path"]] = {k: v for k, v in merged.items() if v is not None}
            if step.get("event", "").startswith("click checkpoints/"):
                widgets = {path: Widget(path, values) for path, values in state.items()}
                self.states[step["event"].split("/")[1]] = widgets
        assert tuple(self.states) == CHECKPOINTS

    def window(self, name, checkpoint):
        return Window(name, self.states[checkpoint], self.drawn[checkpoint, name])

    def steady_state(self):
        """Without a window manager, the focus is a matter of chance, and it shows in the pixels."""
        return {
            (checkpoint, path, name): value
            for checkpoint, widgets in self.states.items()
            for path, widget in widgets.items()
            for name, value in widget.items()
            if name not in ("focus", "pixels", "picture")
        }


class Gallery:
    def __init__(self, apps, scratch):
        self.apps, self.scratch = Path(apps), Path(scratch)
        catalogue = json.loads((self.apps / "wx-gallery.out/mutants.json").read_text())
        self.mutants = catalogue["mutants"]
        self.failures = []

    def marked(self, mark, acronym):
        """For each name after that mark in the sources, its lines' mutant or None."""
        at = {(m["file"], m["line"]): m["id"] for m in self.mutants if m["operator"] == acronym}
        found = {}
        for source in sorted(SOURCES.glob("[!.]*")):
            for number, line in enumerate(source.read_text().splitlines(), 1):
                if match := re.search(rf"(?://|<!--) {mark}: (\w+)", line):
                    earlier, mutant = found.get(match[1]), at.get((source.name, number))
                    assert not (earlier and mutant), f"{match[1]} has several {acronym} mutants"
                    found[match[1]] = earlier or mutant
        return found

    def run(self, name, ids, program="wx-gallery-schemata"):
        return Run(self.apps / program, [id for id in ids if id], self.scratch / name)

    def check(self, title, assertion, *arguments):
        """Goes on after a failure, so that one run shows the whole matrix."""
        try:
            assertion(*arguments)
        except AssertionError as failure:
            line = failure.__traceback__
            while line.tb_next:
                line = line.tb_next
            self.failures.append(title)
            print(f"FAIL {title}: line {line.tb_lineno} {failure}")

    def finish(self):
        raise SystemExit(bool(self.failures))
