"""Runs a schemata program with each mutant of the given functions, and prints what that changes.

usage: effects.py MUTANTS_JSON PROGRAM FUNCTION...
"""

import json
import subprocess
import sys

catalogue, program, *functions = sys.argv[1:]


def output(mutant):
    return subprocess.check_output(program, env={"GUIMUT_MUTANT": mutant}, text=True).splitlines()


usual = output("")
for mutant in json.load(open(catalogue))["mutants"]:
    if mutant["function"] in functions:
        changed = [line for line in output(mutant["id"]) if line not in usual]
        print(f"{mutant['operator']} {mutant['description']}: {', '.join(changed) or 'the same'}")
