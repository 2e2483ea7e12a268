"""prove.py OUTPUT PROGRAM: holds a gallery's schemata build to the claims in its sources.

A comment speaks of the next line of code, and has claims between semicolons:

    OPERATOR [VERB PATH [VALUE]] PATH.PROPERTY ORIGINAL MUTATED

Paths start below the window W, or with a slash. The claims of one operator are about different
widgets, so one run has all their mutants on. `guimut replay` reads the properties through the
probe.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

output, program = Path(sys.argv[1]).resolve(), sys.argv[2]
mutants = json.loads((output / "mutants.json").read_text())["mutants"]
claims, ids = defaultdict(list), defaultdict(set)
for file in sorted({mutant["file"] for mutant in mutants}):
    waiting = []
    for number, line in enumerate(Path(file).read_text().splitlines(), 1):
        if comment := re.match(r"\s*(?://|<!--) ([A-Z]{3} .*?)(?: -->)?$", line):
            waiting += comment[1].split(";")
        while waiting and not comment:
            operator, *words = shlex.split(waiting.pop(0))
            place = (operator, file, number)
            found = {m["id"] for m in mutants if (m["operator"], m["file"], m["line"]) == place}
            assert found, f"no mutant for {place}"
            claims[operator].append(words)
            ids[operator] |= found


def steps_of(words, is_mutated):
    *event, subject, original, mutated = words
    path, _, name = subject.rpartition(".")
    steps = [{event[0]: str(Path("/W", event[1]))[1:]}] if event else []
    if event[2:]:
        steps[0]["value"] = event[2]
    value = (mutated if is_mutated else original).replace("\\n", "\n")
    return [*steps, {"expect": str(Path("/W", path))[1:], name: value}]


def replay(tests, variables):
    for name, steps in tests.items():
        lines = ["format: guimut-test", "version: 1", "steps:"]
        lines += [f"- {json.dumps(step)}" for step in steps]
        (output / f"{name}.yaml").write_text("\n".join(lines))
    files = [output / f"{name}.yaml" for name in tests]
    command = ["guimut", "replay", "--no-report", "--wait", "1", "--allow-write", output, *files]
    return subprocess.run([*command, "--", program], env=os.environ | variables).returncode == 0


def all_steps(operator, is_mutated):
    """Events come last, since they change what the others read."""
    ordered = sorted(claims[operator], key=lambda words: len(words) > 3)
    return [step for words in ordered for step in steps_of(words, is_mutated)]


problems = []
if not replay({f"original-{name}": all_steps(name, False) for name in claims}, {}):
    problems.append("the original is not as claimed")
for operator, chosen in ids.items():
    (log := output / f"log-{operator}").mkdir()
    variables = {"GUIMUT_MUTANT": ",".join(chosen), "GUIMUT_LOG": str(log)}
    if not replay({operator: all_steps(operator, True)}, variables):
        problems.append(f"{operator} is not as claimed")
    facts = {line for file in log.glob("*.log") for line in file.read_text().splitlines()}
    problems += [
        f"not {fact}: {mutant['file']}:{mutant['line']} {mutant['description']}"
        for mutant in mutants
        for fact in ("applied", "exercised")
        if mutant["id"] in chosen and f"{fact} {mutant['id']}" not in facts
    ]
print("Proven:", *sorted(ids))
sys.exit("\n".join(problems) or None)
