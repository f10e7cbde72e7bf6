"""Asks each program of a folder what its first lines say to ask.

    // ASSUME: w=9 h=9 -> unknown: text     the verdict, and text that the report has
    // LIMIT: 46340                         the size that is proved to work, or None
"""

import json
import re
import subprocess
import sys
from pathlib import Path


def audit(file, *options):
    command = ["alloclint", *options, file.name]
    return subprocess.run(command, cwd=file.parent, capture_output=True, text=True, check=False)


def faults_of(file):
    text = file.read_text()
    asked = re.findall(r"// ASSUME: (.*) -> ([\w-]+)(?:: (.*))?", text)
    limits = re.findall(r"// LIMIT: (\w+)", text)
    assert asked or limits, f"{file} asks nothing"
    for inputs, verdict, words in asked:
        options = [each if each[0] == "-" else f"--assume={each}" for each in inputs.split()]
        shown = audit(file, *options)
        found = json.loads(audit(file, "--format=json", *options).stdout)["verdicts"]
        if [each["verdict"] for each in found] != [verdict] or words not in shown.stdout:
            yield f"{file.name} with {inputs} is not {verdict}: {words}\n{shown.stdout}"
    for wanted in limits:
        first = json.loads(audit(file, "--format=json").stdout)["limits"][0]
        if str(first["breaks_above"] if first["proved"] else None) != wanted:
            yield f"{file.name} has the limit {first}, and not {wanted}"


sys.exit("\n".join(f for file in sorted(Path().glob("[a-z]*.*")) for f in faults_of(file)) or None)
