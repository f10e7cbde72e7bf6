"""Runs alloclint and prints what its JSON report says was measured, then its errors and status."""

import json
import subprocess
import sys

run = subprocess.run(["alloclint", "--format=json", *sys.argv[1:]], capture_output=True, text=True)
if run.stdout:
    report = json.loads(run.stdout)
    for finding in sorted(report["findings"], key=lambda each: (each["file"], each["line"])):
        measured = json.dumps(finding["measured"], sort_keys=True)
        print(f"finding: {finding['file']}:{finding['line']} {finding['risk']} {measured}")
    for limit in report["limits"]:
        print(f"limit: {limit['program']} {json.dumps(limit['measured'], sort_keys=True)}")
print(run.stderr, end="")
print("exit", run.returncode)
