"""A lit test format that makes a test of each line of ../libraries.txt."""

import subprocess
import sys
from pathlib import Path

import lit.formats
import lit.Test

HERE = Path(__file__).parent
ROWS = [line.split() for line in (HERE.parent / "libraries.txt").read_text().splitlines()]
LIBRARIES = {row[0]: row[1:] for row in ROWS if row and not row[0].startswith("#")}


def installed(prefixes, folders, headers):
    """The include folders of the first prefix that has all the headers, or None."""
    for prefix in prefixes:
        include = Path(prefix, "include")
        found = [path for f in folders.split(",") for path in ([include] if f == "." else include.glob(f))]
        if all(any((folder / header).exists() for folder in found) for header in headers):
            return found
    return None


class OneTestALibrary(lit.formats.TestFormat):
    def getTestsInDirectory(self, suite, path, _lit_config, config):
        for name in LIBRARIES:
            yield lit.Test.Test(suite, (*path, name), config)

    def execute(self, test, _lit_config):
        name, config = test.path_in_suite[-1], test.config
        language, least, folders, *headers = LIBRARIES[name]
        if "llvm-19" in config.available_features:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "the headers are the same for every LLVM")
        libclang = Path(config.llvm_bin).parent / "lib/libclang.so"
        if not libclang.exists():
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"there is no {libclang}")
        includes = installed(config.library_prefixes, folders, headers)
        if not includes:
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"not installed: {' '.join(headers)}")
        command = [sys.executable, "-B", HERE / "compare.py", f"--build={config.build_dir}", f"--libclang={libclang}"]
        command += [f"--name={name}", f"--language={language}", f"--least={least}"]
        command += [*(f"--include={folder}" for folder in includes), *headers]
        run = subprocess.run(
            command, env=config.environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
        )
        return lit.Test.Result(lit.Test.FAIL if run.returncode else lit.Test.PASS, run.stdout)
