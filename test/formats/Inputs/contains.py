"""contains.py OLD < NEW: the new JSON may have more fields, but none of the old may change."""

import json
import sys


def check(old, new, place):
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{place}.{key} is gone"
            check(value, new[key], f"{place}.{key}")
    elif isinstance(old, list):
        for number, pair in enumerate(zip(old, new, strict=True)):
            check(*pair, f"{place}[{number}]")
    else:
        assert old == new, f"{place} was {old!r}, and is {new!r}"


with open(sys.argv[1]) as stored:
    check(json.load(stored), json.load(sys.stdin), "")
