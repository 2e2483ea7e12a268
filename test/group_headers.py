"""group_headers.py HEADER...: writes a source for each set of headers that include the same files.

They stand alone together as they would each by itself, and the compiler reads those files once.
"""

import sys
from collections import defaultdict
from pathlib import Path

groups = defaultdict(str)
for header in sys.argv[1:]:
    lines = Path(header).read_text().splitlines()
    groups[tuple(line for line in lines if line.startswith("#include"))] += f'#include "{header}"\n'
for number, text in enumerate(groups.values()):
    Path(f"group{number}.cpp").write_text(text)
