"""transcript.py SCRATCH PAGE TREE: runs the page's commands in turn, in a copy of the tree.

In a `console` block, a line that starts with "$ " is a command, and a line "..." stands for any
lines of output. The page shows paths from the top of the tree, where clang-tidy prints them
in full.
"""

import re
import subprocess
import sys
from pathlib import Path

from support import scratch

page, tree = map(Path, sys.argv[2:])
root = scratch(tree, tree.name)
blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S)
assert blocks, "the page has no commands"
for step in re.split(r"^\$ ", "".join(blocks), flags=re.M)[1:]:
    command, *lines = step.splitlines()
    pattern = "".join(r"(.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in lines)
    result = subprocess.run(command, shell=True, cwd=root, capture_output=True, text=True)
    output = result.stdout.replace(f"{root}/", "") if "clang-tidy" in command else result.stdout
    assert re.fullmatch(pattern, output), f"{command}\n{output}{result.stderr}"
