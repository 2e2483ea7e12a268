"""matrix.py APPS SCRATCH KINDS [OPERATOR...]: holds operators to their rules in the gallery.

rules/ has a file for each operator, with a list named RULES. KINDS chooses among widget, item,
window and listener, between commas. An OPERATOR is an acronym or a class.
"""

import runpy
import subprocess
import sys
from pathlib import Path

from gallery import Gallery


def load_rules(gallery):
    files = sorted(Path(__file__).with_name("rules").glob("*.py"))
    rules = [rule for file in files for rule in runpy.run_path(str(file))["RULES"]]
    unruled = {mutant["operator"] for mutant in gallery.mutants} - {rule.acronym for rule in rules}
    assert not unruled, f"rules/ has no rule for {unruled}"
    return rules


def main(apps, scratch, kinds, *wanted):
    gallery = Gallery(apps, scratch)
    table = subprocess.check_output(["guimut", "operators"], text=True).splitlines()[1:]
    acronyms = {row[0] for row in map(str.split, table) if not wanted or {*row[:2]} & {*wanted}}
    rules = [r for r in load_rules(gallery) if r.kind in kinds.split(",") and r.acronym in acronyms]
    assert rules, "no rule is chosen"
    plain = gallery.run("plain", [])
    for rule in rules:
        rule.run(gallery, plain)
    gallery.finish()


main(*sys.argv[1:])
