"""prove.py OUTPUT RUNNER: holds the schemata of Form.qml to the claims in its comments."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

output, runner = Path(sys.argv[1]).resolve(), sys.argv[2]
mutants = json.loads((output / "mutants.json").read_text())["mutants"]


def run(mutant):
    log = output / f"log-{mutant}"
    log.mkdir()
    variables = {"GUIMUT_MUTANT": mutant, "GUIMUT_LOG": log, "QT_QPA_PLATFORM": "offscreen"}
    variables["QT_QUICK_BACKEND"] = "software"
    printed = subprocess.check_output(
        [runner, "-input", output / "schemata"], env=os.environ | variables, text=True
    )
    assert "QWARN" not in printed, printed
    values = json.loads(re.search("VALUES (.*)", printed)[1])
    facts = {line for file in log.glob("*.log") for line in file.read_text().splitlines()}
    return {key: json.dumps(value).strip('"') for key, value in values.items()}, facts


original, _ = run("")
proven, problems = set(), []
for number, line in enumerate(Path("Form.qml").read_text().splitlines(), 1):
    for operator, key, value in re.findall(r"// ([A-Z]{3}) (\w+)=(.*)", line):
        [mutant] = [m["id"] for m in mutants if (m["operator"], m["line"]) == (operator, number)]
        values, facts = run(mutant)
        if values[key] != value or original[key] == value:
            problems.append(f"{number}: {operator} makes {key} {values[key]}, from {original[key]}")
        problems += [
            f"{number}: {operator} is not {fact}"
            for fact in ("applied", "exercised")
            if f"{fact} {mutant}" not in facts
        ]
        proven.add(operator)
print("Proven:", *sorted(proven))
sys.exit("\n".join(problems) or None)
