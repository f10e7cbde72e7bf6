"""Writes the pages that page.cjs opens."""

import shutil
import sys
from pathlib import Path

from support import PARTIAL, audit, awkward_files, bug, scratch


def page(name, root, *arguments, status=1):
    target = Path(sys.argv[1]).resolve() / f"{name}.html"
    audit(root, "--format=html", "-o", target, *(arguments or ["."]), status=status)


root = scratch()
(root / "partial.cu").write_bytes(PARTIAL)
page("project", root)
page("from-below", root / "src")
page("from-above", root.parent, root.name)
page("renamed", shutil.copytree(root, root.parent / "renamed", dirs_exist_ok=True))
page("awkward", scratch(awkward_files(), "<b>awkward"))
page("empty", scratch({"partial.cu": PARTIAL}, "empty"), status=0)
wrapped = {
    "caller.cu": b"void *wrap(size_t);\nvoid f() { int n = 2000; wrap(n * n * n); }\n",
    "wrapper.cu": bug("own") + b"void *wrap(size_t n) { void *p; cudaMalloc(&p, n); return p; }\n",
}
page("wrapped", scratch(wrapped, "wrapped"))
counts = b"void f(void **p, int w, int h, size_t each) { cudaMalloc(p, w * h / each); }\n"
page("counts", scratch({"counts.cu": counts}, "counts"))
many = {
    f"part{part}/many.cu": b"".join(bug(f"f{part}_{i}") for i in range(1000)) for part in range(5)
}
page("many", scratch(many, "many"))
