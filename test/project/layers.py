"""Fails if the code breaks the tables and rules in docs/architecture.md."""

import os
import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
page = (root / "docs/architecture.md").read_text()
TOOLKIT_PART = re.compile(r"^lib/Toolkits/\w+/")


def part_of(path):
    """The row of a file, given from the root."""
    if TOOLKIT_PART.match(path):
        return "lib/Toolkits/*/" + path.split("/")[3]
    if path.startswith("operators/"):
        is_effect = re.search(r"/[a-z]\w*\.h$", path) and not path.endswith("/operator.h")
        return "operators/*/TOOLKIT.h" if is_effect or "Effect" in path else "operators"
    return "/".join(path.split("/")[:2])


def name_of(part):
    """How the tables' last column calls a part."""
    return part.removeprefix("lib/").replace("Toolkits/*/", "toolkit's ")


# Each table follows the heading of the place where its code runs.
rows = {}
for section in page.split("\n### ")[1:]:
    in_guimut = section.startswith("In guimut's own process")
    for part, uses in re.findall(r"^\| `([\w/*.]+)` \|.*\|(.*)\|$", section, re.MULTILINE):
        rows[part] = ({use.strip() for use in uses.split(",")} - {""}, in_guimut)

LIBRARIES = {"clang/": "Clang", "llvm/": "LLVM", "Q": "the toolkit", "wx/": "the toolkit"}
LIBRARIES |= {"gtk/": "the toolkit", "Registry.h": "operators"}
OPEN_TO_GUIMUT = {"LLVM", "Support", "Model", "Protocol"}
SYSTEM_HEADER = r"#include <((sys|linux|xcb|X11)/|(unistd|fcntl|dirent|poll|spawn|dlfcn)\.h)"
# A pattern, why it is refused, and the files in guimut's own process that it is refused in.
FORBIDDEN = [
    # InspectionCall.h runs in the user's tests, and guimut only pastes its text.
    (SYSTEM_HEADER, "calls the system", r"(?!lib/Platform/linux/|lib/Protocol/InspectionCall)"),
    (r"\bToolkit::(Qt|Wx)", "names a toolkit", r"lib/(?!Toolkits/)|tools/"),
    (r"\b(runProcess|Process::start)\b", "starts a process", r"lib/(Baseline|Evaluate|Store)/"),
    (
        r"\bfs::|<(chrono|thread|mutex|random)>|\b(read|write)File\b|Execute/\w*Executor",
        "is not pure",
        r"lib/Evaluate/",
    ),
]


def origin(path, name):
    for folder in (os.path.dirname(path), "lib"):
        target = os.path.normpath(f"{folder}/{name}")
        if (root / target).is_file():
            toolkits = set(TOOLKIT_PART.findall(path) + TOOLKIT_PART.findall(target))
            # Qt Quick builds on Qt.
            if path.startswith("lib/Toolkits/quick/"):
                toolkits.discard("lib/Toolkits/qt/")
            return "another toolkit" if len(toolkits) > 1 else name_of(part_of(target))
    return next((library for start, library in LIBRARIES.items() if name.startswith(start)), None)


def check_no_circle(part, above=()):
    if part in above:
        sys.exit(f"the tables have a circle: {' '.join((*above, part))}")
    for other in rows:
        if name_of(other) in rows[part][0]:
            check_no_circle(other, (*above, part))


def problems_of(path):
    part = part_of(path)
    if part not in rows and not path.startswith("tools/"):
        yield f"{part} has no row"
        return
    text = (root / path).read_text()
    uses, in_guimut = rows.get(part, (None, True))
    if uses is not None:
        is_basic = name_of(part) in OPEN_TO_GUIMUT
        allowed = uses | {name_of(part), None}
        allowed |= OPEN_TO_GUIMUT if in_guimut and not is_basic else set()
        for name in re.findall(r'^#include ["<](.*)[">]', text, re.MULTILINE):
            if origin(path, name) not in allowed:
                yield f"{path} includes {name}"
    for pattern, fault, where in FORBIDDEN:
        if in_guimut and re.match(where, path) and (found := re.search(pattern, text)):
            yield f"{path} {fault}: {found[0]}"


def twin_classes(paths):
    """The linker takes two classes of one name for one, silently, and memory is corrupted."""
    first = {}
    for path in sorted(paths):
        if not rows.get(part_of(path), (None, True))[1]:
            continue
        text = re.sub(r"(?ms)^namespace \{$.*?^\} // namespace$", "", (root / path).read_text())
        scope = []
        for opened, closed, name in re.findall(
            r"(?m)^(?:namespace ([\w:]+) \{$|(\} // namespace )|(?:struct|class) (\w+) [:{f])", text
        ):
            scope = scope[:-1] if closed else [*scope, opened] if opened else scope
            if name and first.setdefault(("::".join(scope), name), path) != path:
                yield f"{name} is a class of {first['::'.join(scope), name]} and of {path}"


for row in rows:
    check_no_circle(row)
paths = [
    str(path.relative_to(root))
    for top in ("lib", "operators", "tools/guimut", "tools/guimut-analyze")
    for path in (root / top).rglob("*")
    if path.suffix in (".h", ".cpp")
]
problems = {problem for path in paths for problem in problems_of(path)}
problems |= {f"{row} has a row and no code" for row in rows.keys() - set(map(part_of, paths))}
problems |= {
    f"the manual names {path}, which is not there"
    for text in map(Path.read_text, (root / "docs").rglob("*.md"))
    for path in re.findall(r"`((?:lib|operators|test|tools)/[\w/.-]+)`", text)
    if "XYZ" not in path and not (root / path).exists()
}
problems |= set(twin_classes(paths))
sys.exit("\n".join(sorted(problems)) or None)
