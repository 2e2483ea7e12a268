"""Prints the results that `guimut report --format=json` gives on standard input, one to a line.

With --brief, only what must be the same however the campaign was run.
"""

import json
import sys

for mutant in json.load(sys.stdin)["mutants"]:
    words = [mutant["operator"], f"{mutant['widget']}:{mutant['line']}", mutant["verdict"]]
    if "--brief" not in sys.argv:
        for key in ("killed_by", "killing_test", "state", "reason", "bundled"):
            if mutant.get(key):
                words.append(f"{key}={mutant[key]}")
        words.append("tests=" + ",".join(mutant["tests"]))
        real = [one for one in mutant["mismatches"] if not one["noise"]]
        words += [f"first={one['widget']}.{one['property']}" for one in real[:1]]
    print(*words, mutant["id"])
