#!/usr/bin/env python3
"""Checks each program's headline against --assume, on any tree.

At the number in the headline the verdict must be "works", and at the next "overflows".

usage: headlines.py ALLOCLINT DIRECTORY
"""

import json
import subprocess
import sys
import tempfile
from typing import Any


def main(command: str, tree: str, cache: str) -> int:
    def audit(*options: str) -> Any:
        arguments = [command, f"--cache-dir={cache}", "--format=json", *options, tree]
        return json.loads(subprocess.run(arguments, capture_output=True, check=False).stdout)

    def verdicts(limit: Any, size: int) -> set[str]:
        report = audit(*(f"--assume={each['name']}={size}" for each in limit["inputs"]))
        return {v["verdict"] for v in report["verdicts"] if v["file"] == limit["main_file"]}

    proved = [limit for limit in audit()["limits"] if limit["proved"]]
    headlines = [limit for limit in proved if limit["tight"]]
    wrong = 0
    for limit in headlines:
        size = limit["largest_equal"]
        found = verdicts(limit, size), verdicts(limit, size + 1)
        holds = found == ({"works"}, {"overflows"})
        wrong += not holds
        print(f"{limit['main_file']}: {size}: {'holds' if holds else found}")
    print(f"{len(proved)} proved limits, {len(headlines)} headlines, {wrong} wrong")
    return int(wrong > 0)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1], sys.argv[2], scratch))
