"""check_standalone.py APPS SCRATCH: the log of a program that ends early, and where a secret goes.
"""

import os
import re
import resource
import shutil
import subprocess
import sys
from signal import SIGABRT, SIGKILL

from gallery import Gallery

# The scene, the operator and the failure; then the exit code and the facts beside `reached`.
CASES = [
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


def check_case(gallery, scene, acronym, failure, *expected):
    mutant, log = gallery.marked("standalone", acronym)[scene], gallery.scratch
    shutil.rmtree(log, ignore_errors=True)
    log.mkdir(parents=True)
    variables = {"GUIMUT_MUTANT": mutant, "GUIMUT_LOG": log, "SCENE": scene, "FAILURE": failure}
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
    for case in CASES:
        gallery.check(str(case), check_case, gallery, *case)
    gallery.finish()


main(*sys.argv[1:])
