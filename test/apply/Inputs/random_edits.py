"""Compares --fix and both patch tools with plain slicing, on seeded edits."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

from driver import read_tree, run, write_tree

NAMES = ["a.cu", "b c.cu", 'q"\\.cu', "t\tn\n.cu", "größe.cu", "100%.cu", "end "]
NAMES.append(os.fsdecode(b"latin\xe9.cu"))
WORDS = [b"", b"x", b"n * m", b"\xe9\xff", b"\x95\x5c", b"--- a", b"@@", b"\\ ", b"\r"]


def make_case(rng):
    end = rng.choice([[b"\n"], [b"\r\n"], [b"\n", b"\r\n"]])
    lines = [rng.choice(WORDS) + rng.choice(end) for _ in range(rng.randrange(40))]
    start = rng.choice([b"", b"\xef\xbb\xbf"])
    text = start + b"".join(lines) + rng.choice([b"last", b"last\n"])
    cuts = rng.sample(range(len(text) + 1), min(len(text), rng.randint(1, 6)))
    cuts = sorted({*cuts, *rng.choice([[], [], [0], [len(text)]])})
    edits, expected, copied = [], b"", 0
    for offset, limit in zip(cuts, [*cuts[1:], len(text)]):
        length = min(limit - offset, rng.choice([0, 0, 1, 3, 12]))
        new = rng.choice([b"(size_t)", b"a\nb", b"\r\n", b"\xe9", b"", b"c\n"])
        edits.append((offset, length, new))
        expected += text[copied:offset] + new
        copied = offset + length
    return text, edits, expected + text[copied:]


def main(scratch):
    rng = random.Random(1)
    before, after, edits = {}, {}, []
    for group in range(400):
        name = f"{group}/{NAMES[group % len(NAMES)]}"
        before[name], changes, after[name] = make_case(rng)
        edits += [(group, name, *change) for change in changes]

    def fresh(name):
        write_tree(scratch / name, before)
        return scratch / name

    def check(root):
        found = read_tree(root)
        wrong = [name for name in {*found, *after} if found.get(name) != after.get(name)]
        assert not wrong, (root, wrong)

    shutil.rmtree(scratch, ignore_errors=True)
    root = fresh("fix")
    patch, problems, _ = run("diff", root, edits)
    assert not problems and read_tree(root) == before
    _, problems, groups = run("fix", root, edits)
    assert not problems and groups == list(range(400))
    check(root)

    # Git is run below the top of a repository, where it can skip files silently.
    subprocess.run(["git", "init", "-q", scratch], check=True)
    for tool in (["git", "apply", "--whitespace=nowarn"], ["patch", "-sp1", "-F0"]):
        root = fresh(tool[0])
        subprocess.run(tool, cwd=root, input=patch, check=True)
        check(root)


main(Path(sys.argv[1]).resolve())
