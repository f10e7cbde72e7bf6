"""Audits a file: marked.py FILE [OPTION...] [-- FLAG...]

Each line that ends in `// BUG` or `// BUG: text` must have a finding, with that
text in its check, message or notes. No other line may have one of medium risk
or more, and the file must parse without an error unless it says `// INCOMPLETE`.
A FILE with an absolute path is audited as a project by itself.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

source = Path(sys.argv[1])
with tempfile.TemporaryDirectory() as project:
    # In this repository, the command would take the bundled headers for the project's own.
    Path(project, ".git").mkdir()
    audited = shutil.copy(source, project) if source.is_absolute() else source
    command = ["alloclint", "--format=json", audited, *sys.argv[2:]]
    run = subprocess.run(command, stdout=subprocess.PIPE, check=False)
report = json.loads(run.stdout)
faults = [f"{file['file']}: {file['problems']}" for file in report["files"] if file.get("problems")]
if "// INCOMPLETE" in source.read_text():
    faults.clear()
marks = 0
for number, line in enumerate(source.read_text().splitlines(), 1):
    here = [f for f in report["findings"] if f["line"] == number]
    if mark := re.search(r"// BUG(?:: (.*))?$", line):
        marks += 1
        said = [" ".join([f["check"], f["message"], *(n["message"] for n in f["notes"])]) for f in here]
        if not any((mark[1] or "") in text for text in said):
            faults.append(f"line {number}: expected '{mark[0]}', but got {said}")
    else:
        faults += [f"line {number}: {f['message']}" for f in here if f["risk"] != "low"]
assert marks, "the file marks no bug"
sys.exit("\n".join(faults) or 0)
