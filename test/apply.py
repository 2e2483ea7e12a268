"""Usage: apply.py [OPTION OF RUN...]

Applies guimut.out/tests.patch, runs the campaign again, and fails unless all that `strengthen` has
claimed holds: it adds lines and changes none, its mutants are killed, no test or harmless change
fails that did not before, and there is then nothing more to add.
"""

import json
import subprocess
import sys
from pathlib import Path


def guimut(*words):
    return subprocess.check_output(["guimut", *words], text=True)


def failures(results):
    return [test["name"] for test in results["tests"] if "problem" in test] + [
        mutant["id"]
        for mutant in results["mutants"]
        if (mutant["tests_should"], mutant["verdict"]) == ("tolerate", "killed")
    ]


patch = Path("guimut.out/tests.patch")
lines = patch.read_bytes().split(b"\n")
assert not [line for line in lines if line.startswith(b"-") and not line.startswith(b"--- ")]
before = json.loads(guimut("report", "--format=json"))
saved = json.loads(Path("guimut.out/campaign/suggestions.json").read_text())["suggestions"]
claimed = {id for id, suggestion in saved.items() if suggestion["code"]}
subprocess.run(["git", "apply", patch], check=True)

print(guimut("run", "--no-state", "--baseline-runs=2", *sys.argv[1:]), file=sys.stderr)
after = json.loads(guimut("report", "--format=json"))
assert failures(after) == failures(before), failures(after)
for mutant in after["mutants"]:
    assert mutant["verdict"] == "killed" or mutant["id"] not in claimed, mutant
assert "nothing to add" in guimut("strengthen") and not patch.read_bytes()
print(f"kills {len(claimed)} mutants, of", *sorted({id.split("-")[0] for id in claimed}))
