"""find_acronyms.py FOLDER...: fails if code there compares or lists an operator's acronym.

Comments and the examples in help texts may name one.
"""

import re
import subprocess
import sys
from pathlib import Path

table = subprocess.check_output(["guimut", "operators"], text=True).splitlines()[1:]
ACRONYM = "(?:" + "|".join(row.split()[0] for row in table) + ")"
QUOTE = "[\"'`]"
PATTERNS = [
    # A text that holds only acronyms, or the start of an id.
    rf"{QUOTE}{ACRONYM}(?:[ ,|]+{ACRONYM})*[-_]?{QUOTE}",
    # A key, a case or a regular expression in JavaScript, or a selector in a style sheet.
    rf"(?:^|[{{,])\s*{ACRONYM}\s*:|[./^|]{ACRONYM}\b",
    # A test of an acronym against any text, or of a part of it.
    rf"(?:\bacronym|\.operator)\)?\s*(?:[=!]==?\s*{QUOTE}|\[|\.(?:start|end|front|contain|incl))",
    r"\boperators::\w",
]
COMMENT = re.compile(r"^\s*(?:#\s|/?\*).*|(?<!:)//.*")
SUFFIXES = {".h", ".cpp", ".def", ".js", ".css", ".html", ".py", ".cmake", ".txt"}

found = [
    f"{path}:{number}: {line.strip()}"
    for folder in sys.argv[1:]
    for path in sorted(Path(folder).rglob("*"))
    if path.suffix in SUFFIXES
    for number, line in enumerate(path.read_text().splitlines(), 1)
    if re.search("|".join(PATTERNS), COMMENT.sub("", line))
]
sys.exit("\n".join(found) or None)
