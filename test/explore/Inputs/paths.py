"""Prints an exploration's graph, and how many of its paths of a length the saved tests walk.

usage: paths.py FOLDER LENGTH
"""
import json
import re
import sys
from pathlib import Path

folder, length = Path(sys.argv[1]), int(sys.argv[2])
graph = json.loads((folder / "graph.json").read_text())
events = graph["events"]


def name(number):
    event = events[number]
    last = event.get("label") or event["path"].split("/")[-1]
    return ":".join(filter(None, [event["verb"], last, event.get("value")]))


def names(numbers):
    return " ".join(sorted(map(name, numbers)))


print("start ->", names(graph["initial"]))
for event in sorted(events, key=lambda event: name(event["id"])):
    notes = [f"{key}={event[key]}" for key in ("opens", "closes", "ending") if key in event]
    print(name(event["id"]), "->", names(event["next"]), *notes)

paths = {(event["id"],) for event in events}
for _ in range(length - 1):
    paths = {(*path, after) for path in paths for after in events[path[-1]]["next"]}
numbers = {(event["verb"], event["path"], event.get("value", "")): event["id"] for event in events}
step_pattern = re.compile(r'- ([a-z-]+): (.*)(?:\n +label: .*)?(?:\n +value: "?([^"\n]*))?')
walked = set()
for test in folder.glob("tests/*.yaml"):
    found = step_pattern.findall(test.read_text())
    steps = [numbers[step] for step in found if not step[0].startswith("expect")]
    walked |= {tuple(steps[at:at + length]) for at in range(len(steps))}
print("walked", len(walked & paths), "of", len(paths))
