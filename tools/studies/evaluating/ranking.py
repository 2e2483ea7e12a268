"""How well the analyzer ranks and classifies under noise."""

import collections
import math
from pathlib import Path
from typing import Any

from sweeping.examples import COMPILER, GUIMUT, Toolkit

from .subject import Record, Subject, differs, mismatches, must, rewrite, steps_of

WINDOW_OPERATORS = ("EWWNAR", "RWWNAR", "RWHW")
LISTENER_OPERATORS = ("REL", "AAL")
TWIN_OPERATORS = ("AIW", "ASW")


def values_of(traces: Path, wanted: str) -> dict[str, Any]:
    """The first value that each widget has for the property."""
    values: dict[str, Any] = {}
    for trace in traces.glob("*.jsonl"):
        for step in steps_of(trace):
            for widget in step.get("widgets", []):
                if wanted in widget.get("properties", {}):
                    values.setdefault(widget["path"], widget["properties"][wanted])
    return values


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def chance_in_first(places: int, faults: int, total: int) -> float:
    """That a fault is among the first few of a shuffled list."""
    places = min(places, total)
    return 1 - math.comb(total - faults, places) / math.comb(total, places)


class NoisyRuns:
    def __init__(self, subject: Subject, program: str, toolkit: Toolkit, noise: Path) -> None:
        self.subject, library, tests = subject, subject.folder / "noise.so", subject.folder / "gui"
        if not library.exists():
            flags = f"$({toolkit.flags_command}) $({toolkit.libraries_command})"
            must(
                ["sh", "-c", f'{COMPILER} -shared -fPIC "$0" -o "$1" {flags}', noise, library],
                Path(),
            )
        noisy = [
            "sh",
            "-c",
            'LD_PRELOAD=$LD_PRELOAD:$0 exec "$1"',
            library,
            subject.sources / program,
        ]
        if not tests.exists():
            options = ["--length=1", "--walks=0", "--steps=30", "--window-manager=openbox"]
            must([GUIMUT, "explore", "-o", tests, *options, "--", *noisy], subject.sources)
        longest = max(sorted(tests.glob("tests/*.yaml")), key=lambda test: test.stat().st_size)
        self.command = [GUIMUT, "replay", "--no-report", "--wait=0", longest, "--", *noisy]
        self.baseline = subject.baseline(self.command)

    def traces_of(self, mutant: str) -> Path:
        return self.subject.record(mutant, self.command, mutant)

    def took_effect(self, mutant: str) -> bool:
        log = "".join(file.read_text() for file in self.traces_of(mutant).glob("*.log"))
        return f"applied {mutant}" in log and f"exercised {mutant}" in log

    def widgets_of(self, mutant: Record) -> set[str]:
        """Found without the analyzer: they are what the site's SWI hides, or its MWA colours."""
        if mutant["operator"] in WINDOW_OPERATORS:
            return {path for path in values_of(self.baseline, "title") if "/" not in path}
        marker, wanted = (
            ("SWI", "visible") if mutant["operator"] == "SWI" else ("MWA", "background")
        )
        key = mutant["id"].partition("-")[2]
        if not any(other["id"] == f"{marker}-{key}" for other in self.subject.mutants):
            return set()
        usual = values_of(self.baseline, wanted)
        marked = values_of(self.traces_of(f"{marker}-{key}"), wanted)
        changed = {path for path, value in marked.items() if usual.get(path, value) != value}
        return {path for path in changed if parent_of(path) not in changed}

    def rank(self, mutant: Record, widgets: set[str], counts: dict[str, float]) -> None:
        def is_fault(mismatch: Record) -> bool:
            if mutant["operator"] not in TWIN_OPERATORS:
                return mismatch["widget"] in widgets
            is_extra = mismatch["property"] == "exists" and mismatch["actual"] is True
            return is_extra and parent_of(mismatch["widget"]) in map(parent_of, widgets)

        # An effect's mark on its widget would give the answer away.
        traces = rewrite(self.traces_of(mutant["id"]), "unmarked", lambda s: s.pop("mutated", None))
        counts["mutants"] += 1
        for model in "paper", "default":
            ranked = mismatches(self.baseline, traces, model)
            hits = [is_fault(mismatch) for mismatch in ranked]
            for places in 1, 5:
                counts[f"{model} {places}"] += any(hits[:places])
                if model == "paper" and hits:
                    counts[f"none {places}"] += chance_in_first(places, sum(hits), len(hits))
            counts[f"{model} equivalent"] += all(mismatch["noise"] for mismatch in ranked)
            if model == "default" and not any(hits[:1]):
                first = ranked and f"{ranked[0]['widget']}.{ranked[0]['property']}"
                print(f"{mutant['id']} on {min(widgets)}: first is {first}", flush=True)

    def measure(self, most_mutants: int, unmutated_runs: int) -> dict[str, float]:
        counts: dict[str, float] = collections.defaultdict(float)
        for mutant in self.subject.mutants:
            is_listener = mutant["operator"] in LISTENER_OPERATORS
            is_fault = mutant["tests_should"] == "detect" and not is_listener
            if counts["mutants"] < most_mutants and is_fault and self.took_effect(mutant["id"]):
                if widgets := self.widgets_of(mutant):
                    self.rank(mutant, widgets, counts)
        for number in range(unmutated_runs):
            traces = self.subject.record(f"original-{number}", self.command)
            counts["unmutated"] += 1
            for model in "paper", "default":
                is_killed = (traces / "failed").exists() or differs(self.baseline, traces, model)
                counts[f"{model} killed"] += is_killed
        return counts
