"""Prints a compile database: database.py FOLDER FILE COMMAND [FILE COMMAND]..."""
import json
import sys

folder, *rest = sys.argv[1:]
entries = zip(rest[::2], rest[1::2])
print(json.dumps([{"directory": folder, "file": f, "command": c} for f, c in entries]))
