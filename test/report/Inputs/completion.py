"""completion.py SCRATCH bash|zsh: presses Tab in a real shell."""

import os
import pty
import re
import signal
import sys

from support import audit, scratch

shell = sys.argv[2]
root = scratch({"kernel.cu": b"", "saved.json": b"", "sources/a.cu": b""})
(root / "_alloclint").write_text(audit(root, f"--completion={shell}", status=0))
COMMAND, SETUP = {
    "bash": (["bash", "--norc", "--noprofile"], "source ./_alloclint"),
    "zsh": (["zsh", "-f"], "fpath+=($PWD); autoload compinit; compinit -uD"),
}[shell]

signal.alarm(120)
child, terminal = pty.fork()
if child == 0:
    os.chdir(root)
    os.execvpe(shell, COMMAND, {**os.environ, "TERM": "vt100", "HISTFILE": "", "HOME": str(root)})


def enter(line):
    """Runs a line that starts with alloclint, and returns its arguments."""
    os.write(terminal, f"{line}\n".encode())
    seen = b""
    while not (match := re.search(rb"GOT<(.*)>", seen)):
        seen += os.read(terminal, 4096)
    return match[1].decode().rstrip("/=")


enter(f"""{SETUP}; alloclint() {{ echo GOT"<$*>"; }}; alloclint""")
cases = {
    "--whole": "--whole-program",
    "--format=sa": "--format=sarif",
    "--format ht": "--format html",
    "--fail-on=ce": "--fail-on=certain",
    "--cuda-path=no": "--cuda-path=none",
    "--cuda-path=s": "--cuda-path=sources",
    "--baseline=sa": "--baseline=saved.json",
    "-p s": "-p sources",
    "-o sa": "-o saved.json",
    "--fix ker": "--fix kernel.cu",
    # Nothing is offered for a number, or from our options for the compiler's.
    "--jobs=ker": "--jobs=ker",
    ". -- --whole": ". -- --whole",
}
options = set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", audit(root, "--help", status=0), re.M))
assert len(options) > 20, options
for option in options:
    if sum(other.startswith(option[:-1]) for other in options) == 1:
        cases[option[:-1]] = option
for typed, expected in cases.items():
    completed = enter(f"alloclint {typed}\t")
    assert completed == expected, (typed, completed)
os.write(terminal, b"exit\n")
os.close(terminal)
os.waitpid(child, 0)
