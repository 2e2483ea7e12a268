"""standalone.py FOLDER: what the log says when a program ends early, and where a password gets to.

FOLDER has the gallery's schemata build.
"""

import os
import pathlib
import resource
import subprocess
import sys
import tempfile
from signal import SIGABRT, SIGKILL, SIGSEGV

from gallery import marked_mutants, read_log

# The scene, the operator and the failure; then the exit code and the facts beside `reached`.
CASES = [
    ("twinAtOnce", "AIW", "", 0, "applied"),
    ("twinAtOnce", "AIW", "abort", -SIGABRT, "running"),
    ("twinAtOnce", "AIW", "overflow", -SIGSEGV, "running"),
    ("twinAtOnce", "AIW", "fatal", -SIGABRT, "running"),
    ("twinAtOnce", "AIW", "exit", 0, "running"),
    ("twinAtOnce", "AIW", "dialog", -SIGKILL, "running"),
    ("twinAtOnce", "AIW", "fork", -SIGABRT, "applied running"),
    ("twinAtOnce", "AIW", "helper", 0, "applied"),
    ("twinAtOnce", "AIW", "throw", 0, "refused"),
    ("twinLater", "ASW", "abort", -SIGABRT, "running"),
    ("twinLater", "ASW", "throw", 0, "refused"),
    ("hiddenAgain", "SWI", "abort", -SIGABRT, "applied exercised running"),
    ("hiddenAgain", "SWI", "throw", 1, "applied exercised running"),
    # These crashes are the mutants' own.
    ("calledTwice", "AAL", "abort", -SIGABRT, "applied exercised"),
    ("missed", "REW", "abort", -SIGABRT, "applied exercised"),
    ("addedToShown", "AIW", "", 2, "begun"),
    ("addedToShown", "ADW", "", 2, "begun"),
    ("menuJoinsBar", "SWI", "", 2, "applied refused"),
    ("secrets", "AIW", "", 0, "applied begun exercised"),
    ("secrets", "ASW", "", 0, "applied begun exercised"),
    ("secrets", "MWT", "", 0, "applied exercised"),
]


def play(folder, scene, acronym, failure):
    mutant = marked_mutants(folder, "standalone", acronym)[scene]
    with tempfile.TemporaryDirectory() as name:
        log = pathlib.Path(name)
        variables = {"GUIMUT_MUTANT": mutant, "GUIMUT_LOG": name, "FAILURE": failure}
        done = subprocess.run([folder / "gallery", scene], env=os.environ | variables, timeout=300)
        facts = set(read_log(log)[mutant]) - {"reached"}
        if any(mutant in file.read_text().split() for file in log.glob("*.running")):
            facts.add("running")
    return done.returncode, " ".join(sorted(facts))


def main():
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    folder = pathlib.Path(sys.argv[1]).resolve()
    results = [(case, play(folder, *case[:3])) for case in CASES]
    return "\n".join(f"FAIL {case}: {got}" for case, got in results if got != case[3:]) or None


if __name__ == "__main__":
    sys.exit(main())
