"""Names and source text that would break out of a format stay text in it."""

import json
import re
from urllib.parse import unquote

from support import audit, awkward_files, findings, scratch, shown

files = awkward_files()
root = scratch(files)
names = sorted(map(shown, files))
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")

assert sorted(f["file"] for f in findings(root, ".")) == names

gitlab = json.loads(audit(root, "--format=gitlab", "."))
assert sorted(entry["location"]["path"] for entry in gitlab) == names
assert len({entry["fingerprint"] for entry in gitlab}) == len(files)

# In two runs, as one has only ten annotations of a level.
github = "".join(audit(root, "--format=github", *list(files)[half::2]) for half in (0, 1))
assert not CONTROL.search(github)
annotations = {}
for line in github.splitlines():
    empty, command, message = line.split("::", 2)
    assert not empty and not re.search("%(?!25|0A|0D)", message), line
    fields = dict(field.split("=", 1) for field in command.split(" ", 1)[1].split(","))
    annotations[unquote(fields["file"])] = fields
assert sorted(annotations) == sorted(name.replace("\x1b", "<U+001B>") for name in names)
assert "col" not in annotations["crlf.cu"] and annotations["crlf.cu"]["endLine"] == "3"
assert annotations["wide.cu"]["col"] == "27", annotations["wide.cu"]

text = audit(root, ".")
assert not CONTROL.search(text)
lines = text.splitlines()
assert sum(": warning: " in line for line in lines) == len(files)
assert max(map(len, lines)) < 400
for expected in ["new<U+000A>::error::line.cu:2:17", "<U+001B>[2J <U+202E>", "caf<E9>"]:
    assert expected in text, expected


def excerpt(name):
    start = next(i for i, line in enumerate(lines) if line.startswith(name + ":"))
    return [line.split("| ", 1)[1] for line in lines[start + 1 : start + 3]]


# The Han character and the emoji each take two columns of a terminal.
code, underline = excerpt("wide.cu")
assert underline.index("^") == code.index("w ") + 2, (code, underline)
for name in ["bom.cu", "cr.cu", "latin1.cu", "long.cu", "markup.cu"]:
    code, underline = excerpt(name)
    marked = code[underline.index("^") : len(underline)]
    assert marked[0] == "w" and marked.endswith("* h"), (code, underline)

audit(root, "--write-baseline=baseline.json", ".", status=0)
assert findings(root, "--baseline=baseline.json", ".", status=0) == []
