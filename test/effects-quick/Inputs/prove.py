"""prove.py OUTPUT RUNNER: holds each of the 18 operators to its rule, in the gallery's schemata.

A rule gets the scene of the original and that of the mutant. Each operator runs once with its
mutants of all the gallery's items on, and once for each window.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from scene import Scene

output, runner = Path(sys.argv[1]).resolve(), sys.argv[2]
mutants = json.loads((output / "mutants.json").read_text())["mutants"]
ITEMS = ("inLayout", "anchored", "inPositioner", "bound", "inView")
ENTRY = "inMenu"


def twins(old, new, name, ending=""):
    text = old[name]["text"]
    found = new.showing(text) + (new.showing(text + ending) if ending else [])
    are_shown = len(found) == 2 and all(one["visible"] for one in found)
    return are_shown and not found[0].overlaps(found[1])


def is_swapped(old, new, name):
    item, before = (scene.showing(old[name]["text"])[0] for scene in (new, old))
    return item.rect[:2] > before.rect[:2] and not any(map(item.overlaps, new.beside(item)))


def is_beside_addition(old, new, name):
    added = new.all("addedWidget")
    item = new.showing(old[name]["text"])[0]
    return added and not any(one.overlaps(item) for one in added if one.path[0] == item.path[0])


def is_replaced(old, new, name):
    return not new.all(name) and [one.type for one in new.showing(old[name]["text"])] == [
        "Rectangle",
        "TextInput",
    ]


def looks_magenta(old, new, name):
    return "#ff00ff" in (new[name]["background"], new[name]["foreground"])


ON_ENTRIES_TOO = {
    "REW": lambda old, new, name: not new.all(name) and not new.showing(old[name]["text"]),
    "SWI": lambda old, new, name: not new.showing(old[name]["text"])[0]["visible"],
    "AIW": twins,
    "ASW": lambda old, new, name: twins(old, new, name, "."),
    "ADW": is_beside_addition,
    "MLWP": is_swapped,
}
ON_ITEMS = {
    "MLWE": lambda old, new, name: new[name].overlaps(new["W"])
    and not new[name].is_within(new["W"]),
    "MLWO": lambda old, new, name: any(
        item.overlaps(other) for item in new.all(name) for other in new.beside(item)
    ),
    "MWS": lambda old, new, name: new[name]["height"] < old[name]["height"] * 0.7
    and new[name]["width"] < old[name]["width"] * 0.7,
    "MWA": looks_magenta,
    "MWT": is_replaced,
    "MWL": lambda old, new, name: new[name]["style"] != old[name]["style"],
}
ON_LISTENERS = {"REL": "0", "AAL": "2222"}


def resized(factor, part):
    """`part` is what the filling item's width is multiplied by, or None if that follows."""

    def rule(old, new, window, filling):
        growth = new[window]["width"] - old[window]["width"]
        wanted = old[filling].rect[2] * part if part else old[filling].rect[2] + growth
        is_resized = round(old[window]["width"] * factor) == new[window]["width"]
        return is_resized and abs(new[filling].rect[2] - wanted) <= 1

    return rule


def hides_item(old, new, window, filling):
    inside = [item for item in new.items.values() if item.path.startswith(window) and item["text"]]
    shown = [item for item in inside if item["visible"] and item["width"]]
    return not all(item.overlaps(new[window]) for item in shown)


ON_WINDOWS = {
    "EWWAR": resized(1.25, None),
    "RWWAR": resized(0.8, None),
    "EWWNAR": resized(1.25, 1),
    "RWWNAR": resized(0.8, 1),
    "EWWAS": resized(1.25, 1.25),
    "RWWAS": resized(0.8, 0.8),
    "RWHW": hides_item,
}
problems = []


def run(operator, names, arguments=()):
    chosen = [m for m in mutants if m["operator"] == operator and m["widget"] in names]
    assert len(chosen) == len(names), f"{operator} lacks a mutant of one of {names}"
    folder = output / f"run-{operator}-{len(arguments)}"
    (folder / "log").mkdir(parents=True)
    variables = {"GUIMUT_MUTANT": ",".join(m["id"] for m in chosen), "GUIMUT_LOG": folder / "log"}
    ran = subprocess.run(
        ["guimut", "record", "--pictures", "-o", folder, "--", runner]
        + ["-input", output / "schemata", *arguments],
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    if ran.returncode != 0 or "guimut" in ran.stdout.replace(str(output), "").lower():
        problems.append(f"{operator} fails, or is noticed:\n{ran.stdout}{ran.stderr}")
    facts = {line for file in folder.glob("log/*.log") for line in file.read_text().splitlines()}
    problems.extend(
        f"not {fact}: {mutant['description']} {[line for line in facts if 'refused' in line]}"
        for mutant in chosen
        for fact in ("applied", "exercised")
        if f"{fact} {mutant['id']}" not in facts
    )
    return Scene(next(folder.glob("*.jsonl")))


def check(operator, name, holds):
    if not holds:
        problems.append(f"{operator} does not hold for {name}")


def picture_of(scene, name):
    item = scene[name]
    while item.parent:
        item = item.parent
    return item["picture"]


original = run("none", ())
for operator, rule in (ON_ENTRIES_TOO | ON_ITEMS).items():
    names = (*ITEMS, ENTRY) if operator in ON_ENTRIES_TOO else ITEMS
    mutated = run(operator, (*names, "alone") if operator == "MLWO" else names)
    for name in names:
        check(operator, name, rule(original, mutated, name))
    # The software renderer has one way to draw text.
    if operator != "MWL":
        picture = picture_of(mutated, "W")
        check(operator, "the picture", picture not in (None, picture_of(original, "W")))

check("the original", "total", original["total"]["text"] == "1111")
for operator, total in ON_LISTENERS.items():
    check(operator, "total", run(operator, ITEMS[:4])["total"]["text"] == total)

with_dialog = run("none", (), ["-v1"])
for operator, rule in ON_WINDOWS.items():
    check(operator, "the window", rule(original, run(operator, ["Gallery"]), "W", "panel"))
    mutated = run(operator, ["question"], ["-v1"])
    check(operator, "the dialog", rule(with_dialog, mutated, "question", "corner"))

check("an inactive loader", "unloaded", not original.all("unloaded"))
print("Proven:", len(ON_ENTRIES_TOO | ON_ITEMS | ON_LISTENERS | ON_WINDOWS), "acronyms")
sys.exit("\n".join(problems) or None)
