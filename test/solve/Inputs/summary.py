"""Runs alloclint, and prints a line for each finding, its obstacles and each limit.

usage: summary.py findings|limits ARGUMENT...
"""

import json
import subprocess
import sys

run = subprocess.run(
    ["alloclint", "--no-cache", "--format=json", *sys.argv[2:]], stdout=subprocess.PIPE, check=False
)
assert run.returncode in (0, 1), run.returncode
report = json.loads(run.stdout)
assert all(file["status"] == "complete" for file in report["files"]), report["files"]
if sys.argv[1] == "findings":
    for f in report["findings"]:
        fix = "fixable" if f["fixable"] else "stays"
        print(f"finding: {f['file']}:{f['line']} {f['risk']} {fix} [{f['reason']}] {f['message']}")
        for note in f["notes"]:
            if note["message"].startswith("no fix"):
                print(f"  {note['file']}:{note['line']} {note['message']}")
else:
    for limit in report["limits"]:
        inputs = " ".join(f"{i['name']}={i['origin']}/{i['default']}" for i in limit["inputs"])
        print(
            f"limit: {limit['program']}: {limit['condition']}; {limit['breaks_above']};"
            f" {limit['device_bytes']}; {len(limit['findings'])}; {inputs}"
        )
print("END")
