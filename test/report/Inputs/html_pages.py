"""Writes the pages that page.cjs opens."""

from support import PARTIAL, audit, awkward_files, bug, scratch


def page(name, root, status=1):
    audit(root, "--format=html", "-o", root.parent / f"{name}.html", ".", status=status)


root = scratch()
(root / "partial.cu").write_bytes(PARTIAL)
page("project", root)
page("awkward", scratch(awkward_files(), "<b>awkward"))
page("empty", scratch({"partial.cu": PARTIAL}, "empty"), status=0)
many = {
    f"part{part}/many.cu": b"".join(bug(f"f{part}_{i}") for i in range(1000)) for part in range(5)
}
page("many", scratch(many, "many"))
