"""unmutated.py CATALOGUE SOURCE: prints the statements in functions that have no mutant."""

import json
import re
import sys
from pathlib import Path

mutated = {mutant["line"] for mutant in json.loads(Path(sys.argv[1]).read_text())["mutants"]}
for number, line in enumerate(Path(sys.argv[2]).read_text().splitlines(), 1):
    if re.match(r" +.*\);$", line) and number not in mutated:
        print(line)
