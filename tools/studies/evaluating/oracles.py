"""What a suite's own assertions catch, and what the state adds."""

import collections
from pathlib import Path

from .subject import Record, Subject, differs, rewrite


def keep_model(step: Record) -> None:
    for widget in step.get("widgets", []):
        widget.get("properties", {}).pop("pixels", None)


def keep_screenshots(step: Record) -> None:
    """A window's picture is named by its hash."""
    step["removed"] = [path for path in step.get("removed", []) if "/" not in path]
    step["widgets"] = [widget for widget in step.get("widgets", []) if "/" not in widget["path"]]
    step.pop("mutated", None)
    for window in step["widgets"]:
        seen = window.get("properties", {})
        window["properties"] = {"pixels": seen["picture"]} if "picture" in seen else {}


def compare_oracles(subject: Subject, most_mutants: int) -> "collections.Counter[str]":
    command = ["ctest", "--test-dir", Path("build"), "--timeout", "20"]
    baseline = subject.baseline(command)
    views = {"model": keep_model, "pixels": keep_screenshots}
    usual = {name: rewrite(baseline, name, view) for name, view in views.items()}
    counts: collections.Counter[str] = collections.Counter()
    for mutant in [m for m in subject.mutants if m["tests_should"] == "detect"][:most_mutants]:
        traces = subject.record(mutant["id"], command, mutant["id"])
        log = "".join(file.read_text() for file in traces.glob("*.log"))
        if "refused" in log and "applied" not in log:
            continue
        caught = [n for n, view in views.items() if differs(usual[n], rewrite(traces, n, view))]
        caught += ["suite"] if (traces / "failed").exists() else []
        counts.update(["mutants", *caught, *(["all"] if caught else [])])
    return counts
