# ruff: noqa: F821 (lit supplies `config`)
import os
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

config.name = "alloclint"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".cu", ".hip", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(Path(config.source_dir, "test"))
config.test_exec_root = str(Path(config.build_dir, "test"))
# Fixes follow the nearest .clang-format, which must not be this project's.
Path(config.test_exec_root, ".clang-format").write_text("DisableFormat: true\n")
# conda-forge keeps FileCheck and its companions apart from the other tools.
llvm_utils = f"{config.llvm_bin}/../libexec/llvm"
config.environment["PATH"] = os.pathsep.join(
    [f"{config.build_dir}/bin", config.llvm_bin, llvm_utils, os.environ["PATH"]]
)
config.environment["XDG_CACHE_HOME"] = f"{config.test_exec_root}/cache"
# The command would read the headers of the developer's environment.
for variable in ("VIRTUAL_ENV", "CONDA_PREFIX"):
    config.environment.pop(variable, None)

config.substitutions += [
    ("%check", f"{sys.executable} {config.test_source_root}/check.py --plugin %plugin"),
    ("%plugin", f"{config.build_dir}/lib/liballoclint.so"),
    ("%python", sys.executable),
    ("%cxx", config.cxx),
    ("%build", config.build_dir),
    ("%root", config.source_dir),
]

config.available_features.add(f"llvm-{config.llvm_major}")
if nvcc := shutil.which("nvcc"):
    config.available_features.add("cuda")
    ask = ["cmake", f"-DNVCC={nvcc}", "-P", f"{config.source_dir}/integration/Toolkit.cmake"]
    config.substitutions.append(("%cuda", subprocess.check_output(ask, text=True).strip()))
