"""Prints what the runs in a folder recorded, in the order of the source.

usage: sites.py COPY RUNS
"""

import re
import sys
from pathlib import Path


def signed(digits: str) -> int:
    return int.from_bytes(bytes.fromhex(digits), "big", signed=True)


table = Path(sys.argv[1], "alloclint_sites.h").read_text()
sites = {
    fingerprint: (file, int(line), subject)
    for fingerprint, file, line, subject in re.findall(
        r'"(\w{24}) \S+ \S+ (.*?):(\d+): (.*)\\0"', table
    )
}
for path in sorted(Path(sys.argv[2]).glob("*.run")):
    text = path.read_text()
    head = dict(re.findall(r"(?m)^(finished|buffers) (\w+)$", text))
    print(f"run: finished {head['finished']}, {signed(head['buffers'])} bytes")
    seen: dict[str, list[int]] = {}
    for fingerprint, *ends in re.findall(r"(?m)^(\w{24}) +(\w{16}) (\w{16})$", text):
        seen.setdefault(fingerprint, []).extend(map(signed, ends))
    for (file, line, subject), values in sorted((sites[key], own) for key, own in seen.items()):
        print(f"{file}:{line}: {subject} {min(values)} to {max(values)}")
