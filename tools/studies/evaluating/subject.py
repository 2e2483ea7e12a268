"""A program that is built once with all its mutants, and then recorded with any of them on."""

import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sweeping.examples import GUIMUT, copy_sources, run

Record = dict[str, Any]


def must(words: list[Any], folder: Path) -> str:
    done = run(words, folder)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, words))} failed in {folder}:\n{done.stderr[-2000:]}")
    return done.stdout


def steps_of(trace: Path) -> list[Record]:
    return [json.loads(line) for line in trace.read_text().splitlines()]


def rewrite(traces: Path, name: str, change: Callable[[Record], None]) -> Path:
    """A copy of the traces with each step changed."""
    copy = traces.with_name(f"{traces.name}.{name}")
    copy.mkdir(exist_ok=True)
    for trace in traces.glob("*.jsonl"):
        header, *steps = steps_of(trace)
        for step in steps:
            change(step)
        (copy / trace.name).write_text("".join(json.dumps(s) + "\n" for s in [header, *steps]))
    return copy


def mismatches(baseline: Path, candidate: Path, model: str = "default") -> list[Record]:
    """In the order of their ranks, noise included."""
    words = [GUIMUT.with_name("guimut-analyze"), "--format=json", f"--model={model}"]
    done = run([*words, "--baseline", baseline, "--candidate", candidate], baseline)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return list(json.loads(done.stdout)["mismatches"])


def differs(baseline: Path, candidate: Path, model: str = "default") -> bool:
    return any(not mismatch["noise"] for mismatch in mismatches(baseline, candidate, model))


class Subject:
    def __init__(self, source: Path, build: str, folder: Path) -> None:
        self.folder, self.sources = folder, folder / "sources"
        if not (folder / "built").exists():
            copy_sources(source, self.sources)
            # A stray file of wx's layout sample, which does not compile.
            (self.sources / "expt.cpp").unlink(missing_ok=True)
            must([GUIMUT, "schemata", "-o", folder / "out", "."], self.sources)
            shutil.copytree(folder / "out/schemata", self.sources, dirs_exist_ok=True)
            must(["sh", "-c", build], self.sources)
            (folder / "built").touch()
        catalogue = json.loads((folder / "out/mutants.json").read_text())
        self.mutants: list[Record] = catalogue["mutants"]
        self.mutants.sort(key=lambda mutant: hashlib.sha256(mutant["id"].encode()).digest())

    def record(self, name: str, command: list[Any], mutant: str = "", repeats: int = 1) -> Path:
        """The folder of the traces. It also has the mutant's log, and `failed` if the test did."""
        traces = self.folder / "traces" / name
        if not (traces / "done").exists():
            shutil.rmtree(traces, ignore_errors=True)
            traces.mkdir(parents=True)
            recording: list[Any] = [GUIMUT, "record", "-o", traces, "--pictures"]
            done = subprocess.run(
                [*recording, f"--repeat={repeats}", "--", *command],
                env=os.environ | {"GUIMUT_LOG": str(traces), "GUIMUT_MUTANT": mutant},
                cwd=self.sources,
                capture_output=True,
            )
            if done.returncode:
                (traces / "failed").write_bytes(done.stdout + done.stderr)
            (traces / "done").touch()
        return traces

    def baseline(self, command: list[Any]) -> Path:
        traces = self.record("baseline", command, repeats=3)
        if (traces / "failed").exists():
            raise SystemExit(f"the original fails; see {traces / 'failed'}")
        return traces
