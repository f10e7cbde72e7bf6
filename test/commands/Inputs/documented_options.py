import re
import subprocess
import sys

manual = subprocess.check_output(["nvcc", "--help"], text=True)
options = re.findall(r"^(--\S+) *(.*?) *\((-\S+)\) *$", manual, re.MULTILINE)
assert len(options) > 100, "the layout of nvcc --help has changed"

# These pass their value on, or make the command compile nothing.
passed_on = {"--compiler-options", "--options-file", "--x", "--preprocess"}
# nvcc's -Werror has a value and GCC's has none, so a flag after it is kept.
passed_on.add("--Werror")
wrong = []
for long, value, short in options:
    takes_value = bool(value) or long == "--dependency-output"
    for name in (long, short) if long not in passed_on and short != "-O" else ():
        command = [sys.argv[1], "translate", "a.cu", "nvcc", name, "-DNEXT", "a.cu"]
        output = subprocess.check_output(command, text=True)
        if bool(re.search(r"(?<!-include]) \[-DNEXT]", output)) == takes_value:
            wrong.append(name)
assert not wrong, wrong
