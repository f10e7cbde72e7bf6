"""Compares describe-graph's output, on stdin, with the `// IS: text` comments of a file.

Several things on one line are separated by "; ".
"""

import sys
from pathlib import Path

lines = Path(sys.argv[1]).read_text().splitlines()
wanted = {
    f"{number}: {text}"
    for number, line in enumerate(lines, 1)
    if "// IS: " in line
    for text in line.split("// IS: ")[1].split("; ")
}
found = set(sys.stdin.read().splitlines())
for line in sorted(wanted - found):
    print("missing   ", line)
for line in sorted(found - wanted):
    print("unexpected", line)
sys.exit(not wanted or wanted != found)
