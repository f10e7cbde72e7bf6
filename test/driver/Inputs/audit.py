"""Runs alloclint and prints its JSON report, standard error and status, a fact a line."""

import json
import subprocess
import sys

run = subprocess.run(["alloclint", "--format=json", *sys.argv[1:]], capture_output=True, text=True)
# Two crashes, or two missing reports, would otherwise compare as equal.
writes_file = any(word.startswith(("-o", "--output", "--export")) for word in sys.argv)
if run.returncode not in (0, 1, 2) or not (run.stdout or run.returncode == 2 or writes_file):
    sys.exit(f"alloclint gave status {run.returncode} and no report:\n{run.stderr}")
if run.stdout:
    report = json.loads(run.stdout)
    for finding in sorted(report["findings"], key=lambda each: (each["file"], each["line"])):
        fix = "fixable" if finding["fixable"] else "no fix"
        print(f"finding: {finding['file']}:{finding['line']} {finding['check']}", end=", ")
        print(f"{finding['risk']}, {fix}")
        for note in finding["notes"]:
            print(f"  note: {note['file']}:{note['line']} {note['message']}")
    for file in report["files"]:
        print(f"file: {file['file']} {file['status']}", end=" ")
        print(f"{file['size_calls_analysed']}/{file['size_calls']}")
        for problem in file["problems"]:
            print(f"  problem: {problem}")
print(*(line for line in run.stderr.splitlines() if line.startswith("alloclint:")), sep="\n")
print("exit", run.returncode)
