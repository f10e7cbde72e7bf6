"""Runs the plugin on a copy of a test file and checks what it says and does.

    code  // WARN: pattern     a warning on this line; no others may appear
    // NOTE(+2): pattern       a note of the warning above, two lines below it
    // FIXED: text             what --fix makes of the line above

Patterns are FileCheck's. With --exact-fixes, a line with no FIXED must stay as
it is. The fixed file must always compile, and fixing it again change nothing.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

INPUTS = Path(__file__).parent / "Inputs"
MARK = re.compile(r"\s*// (WARN|FIXED|NOTE\(([-+]?\d+)\))(?::\s?(.*))?$")


def tidy(args: argparse.Namespace, file: Path) -> str:
    language = ["-std=c++17"] if file.suffix != ".c" else []
    if file.suffix == ".cu":
        language += ["-x", "cuda", "--cuda-host-only", "-nocudalib"]
    if not any(flag.startswith("--cuda-path") for flag in args.flags):
        language += ["-nocudainc", "-isystem", str(INPUTS / "include")]
        language += ["-include", "gpu.h"] if file.suffix == ".cu" else []
    command = ["clang-tidy", f"--load={args.plugin}", "--quiet", "--fix-errors"]
    command += [f"--config={args.config}", f"--checks=-*,{args.checks}", str(file)]
    command += ["--", "-w", *language, *args.flags]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    # clang-tidy only complains about a plugin that it cannot load, and goes on without it.
    if "-load request ignored" in run.stderr:
        sys.exit(f"the plugin was not loaded:\n{run.stderr}")
    # With --fix-errors, even code that does not compile leaves the status at 0.
    if run.returncode != 0:
        sys.exit(f"clang-tidy failed with status {run.returncode}:\n{run.stdout}{run.stderr}")
    # A bad configuration or an unusable command line means that nothing was checked.
    if re.search(r"^(?:Error parsing|Error while trying|Skipping )", run.stderr, re.MULTILINE):
        sys.exit(f"clang-tidy did not check the file:\n{run.stderr}")
    lines = re.findall(r"^.*\b(?:warning|note|error): .*$", run.stdout, re.MULTILINE)
    return "".join(f"{line}\n" for line in lines if "FIX-IT" not in line)


def read_test(file: Path) -> tuple[list[str], list[str], list[str]]:
    """Returns the code alone, the code once fixed, and FileCheck's lines."""
    code: list[str] = []
    fixed: list[str] = []
    checks: list[str] = []
    subject = 0
    for number, line in enumerate(file.read_text().splitlines(), 1):
        mark = MARK.search(line)
        code.append(line[: mark.start()] if mark else line)
        fixed.append(code[-1])
        if code[-1]:
            subject = number
        if not mark:
            continue
        pattern = f"{{{{.*}}}}{mark[3]}" if mark[3] else ""
        if mark[1] == "FIXED":
            indent = len(code[subject - 1]) - len(code[subject - 1].lstrip())
            fixed[subject - 1] = code[subject - 1][:indent] + mark[3]
        elif mark[1] == "WARN":
            checks.append(f"CHECK: :{subject}:{{{{[0-9]+}}}}: warning: {pattern}")
        else:
            at = subject + int(mark[2])
            checks.append(f"CHECK: :{at}:{{{{[0-9]+}}}}: note: {pattern}")
    return code, fixed, checks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plugin", required=True)
    parser.add_argument("--config", default="{}")
    parser.add_argument("--checks", default="cuda-*")
    parser.add_argument("--exact-fixes", action="store_true")
    parser.add_argument("--allow-errors", action="store_true")
    parser.add_argument("file", type=Path)
    parser.add_argument("flags", nargs="*", help="for the compiler, after --")
    args = parser.parse_intermixed_args()

    code, fixed, checks = read_test(args.file)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, args.file.name)
        copy.write_text("\n".join(code) + "\n")
        output = tidy(args, copy)
        once = copy.read_text()
        again = tidy(args, copy) if once.splitlines() != code else output
        faults = []
        if " error: " in output + again and not args.allow_errors:
            faults.append(f"does not compile:\n{output if ' error: ' in output else again}")
        if copy.read_text() != once:
            faults.append(f"a second round of fixes changed the file:\n{again}")
        expectations = Path(scratch, "expectations")
        expectations.write_text("\n".join([*checks, "CHECK: END"]) + "\n")
        matched = subprocess.run(
            ["FileCheck", str(expectations), "--implicit-check-not=warning:"],
            input=output + "END\n",
            text=True,
            check=False,
        )
    if args.exact_fixes and len(fixed) != len(once.splitlines()):
        faults.append(f"expected {len(fixed)} lines, but the fixed file is:\n{once}")
    elif args.exact_fixes:
        faults += [
            f"line {number}: expected\n{want}\nbut got\n{got}"
            for number, (want, got) in enumerate(zip(fixed, once.splitlines()), 1)
            if want != got
        ]
    print(*faults, sep="\n")
    return 1 if faults or matched.returncode else 0


if __name__ == "__main__":
    sys.exit(main())
