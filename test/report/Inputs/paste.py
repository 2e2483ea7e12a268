"""Usage: paste.py TEST_SOURCE [OPTION OF RUN...]

Pastes the assertion that guimut suggests for each survivor of the last campaign into the test's
source, runs the campaign again, and fails unless each assertion kills its mutant. On the original
all of them run. On a mutant only its own does, so that none can pass on another's merit.
"""

import json
import subprocess
import sys
from pathlib import Path


def guimut(*words):
    return json.loads(subprocess.check_output(["guimut", *words, "--format=json"]))


def offset_of(text, suggestion):
    """Where a reader of the advice would put the code, and the condition for it to run there."""
    if "after" in suggestion:
        assert Path(suggestion["after"]["file"]) == source, suggestion
        line_start = len("".join(text.splitlines(True)[: suggestion["after"]["line"] - 1]))
        return text.index(");", line_start) + len(");"), "true"
    verb = suggestion["event"].split()[0]
    statement = {"show": "->Show();", "click": "Event(click);", "close": "delete frame;"}[verb]
    offset = text.index(statement) + (0 if verb == "close" else len(statement))
    return offset, f'argv[1] == "{suggestion["test"]}"'


source = Path(sys.argv[1])
text = source.read_text()
survivors = [
    guimut("show", mutant["id"])
    for mutant in guimut("report")["mutants"]
    if (mutant["verdict"], mutant["tests_should"], mutant["state"])
    == ("survived", "detect", "differs")
]
headers, insertions = {"cstdlib", "cstring"}, []
for mutant in survivors:
    suggestion = mutant["suggestion"]
    assert "code" in suggestion, f"{mutant['id']} ({mutant['cause']}): {suggestion['advice']}"
    headers.update(suggestion["headers"])
    offset, condition = offset_of(text, suggestion)
    code = f'\nif ({condition} && isTurnOf("{mutant["id"]}"))\n{suggestion["code"]}'
    insertions.append((offset, code))
for offset, code in sorted(insertions, reverse=True):
    text = text[:offset] + code + text[offset:]
source.write_text(
    "".join(f"#include <{header}>\n" for header in sorted(headers))
    + "static bool isTurnOf(const char *id) {\n"
    + '  const char *live = getenv("GUIMUT_MUTANT");\n'
    + "  return !live || !*live || !strcmp(live, id);\n}\n"
    + text
)

ids = {mutant["id"] for mutant in survivors}
only = [word for id in ids for word in ("--only", id)]
subprocess.run(
    ["guimut", "run", "--no-state", "--baseline-runs=2", *only, *sys.argv[2:]],
    check=True,
    stdout=sys.stderr,
)
results = guimut("report")
assert not [test for test in results["tests"] if "problem" in test], results["tests"]
for mutant in results["mutants"]:
    if mutant["id"] in ids:
        assert mutant["verdict"] == "killed", mutant
operators = sorted({mutant["operator"] for mutant in survivors})
print(f"{len(ids)} assertions kill their mutants, of", *operators)
