"""Compiles many programs into one executable, and runs each in a process of its own."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

HOST = Path(__file__).resolve().parent / "host.h"
# Traps need no runtime library, which would take longer to link than the programs to compile.
FLAGS = [
    "-std=c++17",
    "-O0",
    "-w",
    "-fno-exceptions",
    "-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero,float-cast-overflow",
    "-fsanitize-undefined-trap-on-error",
]
# These also trap a wrap or a conversion that C++ allows.
STRICT = ["-fsanitize=integer", "-fsanitize-trap=integer"]


@dataclass(frozen=True)
class Unit:
    """The text of a program, and the namespace of host.h that it belongs in."""

    namespace: str
    text: str

    @staticmethod
    def of(files, namespace="written"):
        return Unit(namespace, "".join(files.values()))

    def with_checked_casts(self):
        text = re.sub(r"\((int|unsigned)\)([\w.]++)(?![(\[])", r"(\1)(\2)", self.text)
        cast = r"\((int|unsigned)\)\((?!(?:int|unsigned|size_t|long|short|double|float)\b)"
        return Unit(self.namespace, re.sub(cast, r"host::to<\1>(", text))

    def source(self, name):
        text = re.sub(r"(?m)^#(include|pragma) .*$", "", self.text)
        text = re.sub(r"(\w+)<<<(.*)>>>(\(.*\));", r"Device::launch(\2, [&] { \1\3; });", text)
        macros = "".join(f"#undef {macro}\n" for macro in re.findall(r"#define (\w+)", text))
        return f"namespace {self.namespace}::{name} {{\n{text}}}\n{macros}"


@dataclass(frozen=True)
class Outcome:
    clean: bool
    output: str

    def __str__(self):
        return repr(" ".join(self.output.split())[-120:])


class Machine:
    def __init__(self, compiler, folder, units, flags=()):
        self.compiler, self.folder, self.flags = compiler, folder, [*FLAGS, *flags]
        self.servers, self.places, self.errors, self.outcomes = [], {}, {}, {}
        self.build(list(dict.fromkeys(units)))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for server in self.servers:
            server.communicate()

    def build(self, units):
        if not units:
            return
        names = [f"unit{place}_" for place in range(len(units))]
        parts = [f'#line 1 "{name}"\n{unit.source(name)}' for unit, name in zip(units, names)]
        mains = ", ".join(f"{unit.namespace}::{name}::main" for unit, name in zip(units, names))
        parts.append(f'#line 1 "table"\nconst host::Main Mains[] = {{{mains}}};\n')
        parts.append("int main() { return host::serve(Mains); }\n")
        program = self.folder.resolve() / f"programs{len(self.servers)}"
        command = [self.compiler, *self.flags, "-include", HOST, "-xc++", "-", "-o", program]
        done = subprocess.run(command, input="".join(parts), capture_output=True, text=True)
        if done.returncode == 0:
            pipe = subprocess.PIPE
            self.servers.append(
                subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True, cwd=self.folder)
            )
            self.places.update({unit: (self.servers[-1], at) for at, unit in enumerate(units)})
        elif len(units) == 1:
            lines = done.stderr.splitlines()
            causes = (line for line in lines if "error" in line or "undefined" in line)
            self.errors[units[0]] = next(causes, done.stderr)
        else:
            # A unit is blamed only if it fails alone, since one error can cause others.
            suspect = re.search(r"unit(\d+)_", done.stderr)
            if not suspect:
                raise RuntimeError(done.stderr)
            self.build([units.pop(int(suspect[1]))])
            self.build(units)

    def run(self, unit, arguments, blocks):
        """`blocks` is "all", or "ends" for the first and last block of each launch."""
        key = unit, arguments, blocks
        if key not in self.outcomes:
            server, place = self.places[unit]
            print(place, blocks, *arguments, file=server.stdin, flush=True)
            lines = []
            for line in server.stdout:
                if line.startswith("#end "):
                    self.outcomes[key] = Outcome(line == "#end 0\n", "".join(lines))
                    break
                lines.append(line)
        return self.outcomes[key]
