"""Usage: find_id.py OPERATOR WIDGET. Prints the id of the last campaign's first such mutant."""

import json
import subprocess
import sys

results = json.loads(subprocess.check_output(["guimut", "report", "--format=json"]))
print(next(m["id"] for m in results["mutants"] if [m["operator"], m["widget"]] == sys.argv[1:]))
