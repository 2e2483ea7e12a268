"""check_trials.py APPS SCRATCH: the log of a program that ends early, and where a password goes."""

import os
import re
import resource
import shutil
import subprocess
import sys
from signal import SIGABRT, SIGKILL

from gallery import Gallery

# The scene, the operator and the mishap; then the exit code and the facts beside `reached`.
TRIALS = [
    ("twinAtOnce", "AIW", "", 0, "applied"),
    ("twinAtOnce", "AIW", "abort", -SIGABRT, "running"),
    ("twinAtOnce", "AIW", "dialog", -SIGKILL, "running"),
    ("twinAtOnce", "AIW", "throw", 0, "refused"),
    ("twinLater", "ASW", "abort", -SIGABRT, "running"),
    ("twinLater", "ASW", "throw", 0, "refused"),
    # This crash is the mutant's own.
    ("calledTwice", "AAL", "abort", -SIGABRT, "applied exercised"),
    ("addedToShown", "MWS", "", 2, "applied"),
    ("secrets", "AIW", "", 0, "applied exercised refused"),
    ("secrets", "ASW", "", 0, "applied exercised refused"),
    ("secrets", "MWT", "", 0, "applied exercised"),
    ("ownSecret", "AIW", "", 0, "applied exercised"),
]


def check_trial(gallery, scene, acronym, mishap, *expected):
    mutant, log = gallery.marked("trial", acronym)[scene], gallery.scratch
    shutil.rmtree(log, ignore_errors=True)
    log.mkdir(parents=True)
    variables = {"GUIMUT_MUTANT": mutant, "GUIMUT_LOG": log, "TRIAL": scene, "MISHAP": mishap}
    program = gallery.apps / "wx-gallery-schemata"
    done = subprocess.run([program], env=os.environ | variables, timeout=300)
    text = "".join(file.read_text() for file in log.glob("*.log"))
    facts = set(re.findall(rf"^(\w+) {mutant}", text, re.M)) - {"reached"}
    if any(mutant in file.read_text().split() for file in log.glob("*.running")):
        facts.add("running")
    found = done.returncode, " ".join(sorted(facts))
    assert found == expected, found


def main(apps, scratch):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    gallery = Gallery(apps, scratch)
    for trial in TRIALS:
        gallery.check(str(trial), check_trial, gallery, *trial)
    gallery.finish()


main(*sys.argv[1:])
