"""Fails if a file includes from a part that the table in docs/architecture.md does not allow it."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
table = (root / "docs/architecture.md").read_text()
allowed = {
    part: set(re.findall(r"\w+", uses))
    for part, uses in re.findall(r"^\| `lib/(\w+)` \|.*\|(.*)\|$", table, re.MULTILINE)
}
parts = {folder.name for folder in (root / "lib").iterdir()}
problems = [f"lib/{part} has no row" for part in parts - allowed.keys()]

OUTSIDE = {"clang/": "Clang", "llvm/": "LLVM", "Q": "toolkit", "wx/": "toolkit", "gtk/": "toolkit"}
OUTSIDE["Registry.h"] = "operators"


def usable(part, above=()):
    if part in above:
        sys.exit(f"the table has a circle: {' '.join(above)}")
    names = {part} | allowed[part]
    for used in allowed[part] & allowed.keys():
        names |= usable(used, (*above, part)) - {"Clang", "toolkit"}
    return names


def origin(name):
    first = name.split("/")[0]
    outside = [library for start, library in OUTSIDE.items() if name.startswith(start)]
    return first if first in parts else outside[0] if outside else None


for part in parts & allowed.keys():
    for path in (root / "lib" / part).rglob("*"):
        if path.suffix in (".h", ".cpp"):
            for name in re.findall(r'^#include ["<](.*)[">]', path.read_text(), re.MULTILINE):
                if origin(name) and origin(name) not in usable(part):
                    problems.append(f"{path.relative_to(root)} includes {name}")
sys.exit("\n".join(problems) or None)
