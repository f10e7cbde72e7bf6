"""What the report tests share: a scratch project and a way to audit it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

INPUTS = Path(__file__).resolve().parent
ROOT = INPUTS.parents[2]
SOLVER = ROOT / "docs/solver"

# Each is a way out of some format's quoting.
AWKWARD_NAMES = [
    "a b#c?d%20e.cu",
    "comma,colon::x=1.cu",
    "new\n::error::line.cu",
    "<img src=x onerror=alert(1)>\"&amp;'.cu",
    "esc\x1b[31m.cu",
    "größe\U0001f600.cu",
    os.fsdecode(b"latin\xe9.cu"),
]
PARTIAL = b'#include "absent.h"\nvoid f(void **p) { cudaMalloc(p, ABSENT +); }\n'
COMMENT = b"/* </script><!-- <b>100% {0} [a](b) \x1b[2J \xe2\x80\xae */"


def bug(name, before=b"", inside=b""):
    return (
        b"void " + name.encode() + b"(void **p, int w, int h) {\n"
        b"  " + before + b"cudaMalloc(p, w " + inside + b"* h * sizeof(float));\n}\n"
    )


def awkward_files():
    files = {name: bug(f"f{i}") for i, name in enumerate(AWKWARD_NAMES)}
    files["markup.cu"] = bug("markup", COMMENT, COMMENT)
    files["wide.cu"] = bug("wide", "/* é漢\U0001f600 */".encode(), "/* \U0001f600 */".encode())
    files["bom.cu"] = b"\xef\xbb\xbf" + bug("bom").replace(b"\n", b"")
    files["crlf.cu"] = bug("crlf", inside=b"\n").replace(b"\n", b"\r\n")
    files["cr.cu"] = bug("cr").replace(b"\n", b"\r")
    files["latin1.cu"] = bug("latin1", b"/* caf\xe9 */", b"/* \xff */")
    files["long.cu"] = bug("longLine", b"/* " + "é".encode() * 20000 + b" */")
    return files


def scratch(files=INPUTS / "project", name="project"):
    """A checkout under the first argument. `files` is a directory, or texts by name."""
    root = Path(sys.argv[1]).resolve() / name
    shutil.rmtree(root, ignore_errors=True)
    if isinstance(files, Path):
        shutil.copytree(files, root)
    else:
        for file, text in files.items():
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).write_bytes(text)
    subprocess.run(["git", "init", "-q", root], check=True)
    return root


def run(command, cwd, status=0, **options):
    result = subprocess.run(command, cwd=cwd, capture_output=True, **options)
    assert result.returncode == status, (command, result.returncode, result.stdout, result.stderr)
    return result


def audit(cwd, *arguments, status=1):
    """Strict decoding checks that every report is UTF-8."""
    return run(["alloclint", *arguments], cwd, status).stdout.decode()


def findings(cwd, *arguments, status=1):
    return json.loads(audit(cwd, "--format=json", *arguments, status=status))["findings"]


def shown(name):
    """A file name as JSON gives it."""
    return name.replace("\udce9", "<E9>")
