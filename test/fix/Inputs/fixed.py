"""fixed.py FOLDER [OPTION...]: runs --fix on a copy, and checks every line of it.

    code  // FIXED: text     what the line becomes; all other lines must stay
    code  // LEFT: text      it still has a finding, with a note that has the text
    code  // OPEN: text      the ledger still has an entry here, with the text

--diff must give the same files, and a second run must change nothing.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

MARK = re.compile(r"(\s*)(.*?)\s*// (FIXED|LEFT|OPEN): (.*)")


def read(folder):
    return {str(file.relative_to(folder)): file.read_text() for file in folder.glob("*.*")}


def run(folder, *options):
    command = ["alloclint", "--no-cache", *options, "."]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def main(source, *options):
    fixed, patched = Path(f"{source}.fixed"), Path(f"{source}.patched")
    fixed.mkdir()
    wanted, left, still_open = {}, {}, {}
    for name, text in read(Path(source)).items():
        before, after = [], []
        for number, line in enumerate(text.splitlines(), 1):
            mark = MARK.fullmatch(line)
            before.append(mark[1] + mark[2] if mark else line)
            after.append(mark[1] + mark[4] if mark and mark[3] == "FIXED" else before[-1])
            if mark and mark[3] == "LEFT":
                left[name, number] = mark[4]
            if mark and mark[3] == "OPEN":
                still_open[name, number] = mark[4]
        (fixed / name).write_text("\n".join(before) + "\n")
        wanted[name] = after
    shutil.copytree(fixed, patched)

    done = run(fixed, "--fix", "--format=json", *options)
    once = read(fixed)
    faults = [
        f"{name}: expected\n{want}\nbut got\n{got}"
        for name, lines in wanted.items()
        for want, got in zip(lines, once[name].splitlines())
        if want != got
    ]
    findings = [each for each in json.loads(done.stdout)["findings"] if not each["fixed"]]
    for each in findings:
        notes = "\n".join(note["message"] for note in each["notes"])
        if left.get((each["file"], each["line"]), "\0") not in notes:
            faults.append(f"{each['file']}:{each['line']}: {each['message']}\n{notes}")
    faults += [
        f"{place} has no finding"
        for place in left.keys() - {(each["file"], each["line"]) for each in findings}
    ]
    entries = json.loads(done.stdout)["entries_left"]
    faults += [
        f"{place} has no entry with {text}"
        for place, text in still_open.items()
        if not any((e["file"], e["line"]) == place and text in e["message"] for e in entries)
    ]
    if done.returncode != bool(left or entries):
        faults.append(f"exit status {done.returncode}\n{done.stderr}")

    patch = run(patched, "--diff", *options).stdout
    patch = patch.replace(f"/{patched.name}/", "/")
    subprocess.run(["patch", "-sp1"], cwd=patched, input=patch, text=True, check=True)
    if read(patched) != once:
        faults.append("--diff differs from --fix")
    again = json.loads(run(fixed, "--fix", "--format=json", *options).stdout)["findings"]
    if read(fixed) != once:
        faults.append("a second run changed the files")
    if sorted((each["file"], each["line"], each["column"]) for each in again) != sorted(
        (each["file"], each["line"], each["column"]) for each in findings
    ):
        faults.append("what was said to be left is not what the next run finds")
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
