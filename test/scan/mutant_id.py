"""Prints the id of one mutant: mutant_id.py MUTANTS_JSON OPERATOR WIDGET [EVENT]"""
import json
import sys

catalogue, operator, widget, *event = sys.argv[1:]
with open(catalogue) as stream:
    (only,) = (
        mutant["id"]
        for mutant in json.load(stream)["mutants"]
        if (mutant["operator"], mutant["widget"]) == (operator, widget)
        and event in ([], [mutant.get("event")])
    )
print(only)
