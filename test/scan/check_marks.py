"""Checks a catalogue against the marks in the sources: check_marks.py MUTANTS_JSON ROOT FILE...

`expect: REW SWI` wants a mutant of each on its line, `expect: none` wants none at all,
`expect: !AIW` wants none of that one, and `skipped: REASON` wants that reason on its line.
"""
import collections
import json
import pathlib
import re
import sys

catalogue = json.loads(pathlib.Path(sys.argv[1]).read_text())
root = pathlib.Path(sys.argv[2])
found = collections.defaultdict(list)
for mutant in catalogue["mutants"]:
    found[mutant["file"], mutant["line"]].append(mutant["operator"])
reasons = collections.defaultdict(list)
for site in catalogue["skipped"]:
    reasons[site["file"], site["line"]].append(site["reason"])


def holds(mark, operators):
    if mark == "none":
        return not operators
    if mark.startswith("!"):
        return mark[1:] not in operators
    acronym, _, count = mark.partition("*")
    return operators.count(acronym) == int(count) if count else acronym in operators


marks = misses = 0
for path in map(pathlib.Path, sys.argv[3:]):
    name = str(path.relative_to(root))
    for number, line in enumerate(path.read_bytes().decode("latin-1").split("\n"), 1):
        here = name, number
        expected = re.search(r"expect:((?: (?:none|!?[A-Z]+(?:\*\d)?)\b)+)", line)
        skipped = re.search(r"skipped: ([^\r]*?)( -->)?\r?$", line)
        checks = [(m, holds(m, found[here])) for m in expected[1].split()] if expected else []
        if skipped:
            checks.append((skipped[1], any(skipped[1] in reason for reason in reasons[here])))
        marks += len(checks)
        for mark, held in checks:
            if not held:
                misses += 1
                print(f"{name}:{number}: wanted {mark}, got {found[here]} {reasons[here]}")
print(f"{marks - misses} of {marks} marks met")
sys.exit(1 if misses or not marks else 0)
