"""check_pages.py FOLDER: fails unless each GUI operator has a page that agrees with guimut."""

import re
import subprocess
import sys
from pathlib import Path

pages = {}
for path in Path(sys.argv[1]).glob("*.md"):
    text = " ".join(path.read_text().split())
    pages |= dict.fromkeys(re.match(r"# (.*?):", text)[1].split(", "), text)

problems = []
for row in subprocess.check_output(["guimut", "operators"], text=True).splitlines()[1:]:
    acronym, kind, site, should = row.split()[:4]
    if kind != "classic":
        page = pages.pop(acronym, "")
        facts = f"Class: {kind}. Site: {site}", f"should **{should}**"
        problems += [f"no page of {acronym} says '{fact}'" for fact in facts if fact not in page]
problems += [f"{acronym} has a page, but is no operator" for acronym in pages]
sys.exit("\n".join(problems) or None)
