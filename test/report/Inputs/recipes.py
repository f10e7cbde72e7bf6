"""recipes.py SCRATCH RECIPE [PLUGIN]: runs what docs/ci.md shows."""

import json
import os
import re
import shutil
import sys

from support import ROOT, bug, run, scratch

root = scratch()
os.environ["PRE_COMMIT_HOME"] = str(root.parent / "pre-commit-home")


def blocks(heading):
    page = (ROOT / "docs/ci.md").read_text()
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^```\w+\n(.*?)^```", section, re.S | re.M)


def shell(script, status=0):
    return run(["bash", "-ec", script], root, status).stdout.decode()


def gate(script):
    """Checks that old findings pass and a new one fails; returns that output."""
    shell(*blocks("Start with a baseline"))
    shell("git add -A")
    shell(script)
    (root / "src/new.cu").write_bytes(bug("added"))
    shell("git add src")
    return shell(script, status=1)


def github():
    (workflow,) = blocks("GitHub Actions")
    (annotation,) = gate("\n".join(re.findall(r"- run: (.*)", workflow))).splitlines()
    assert annotation.startswith("::warning file=src/new.cu,line=2,"), annotation
    uploaded = root / re.search(r"sarif_file: (.*)", workflow)[1]
    assert len(json.loads(uploaded.read_text())["runs"][0]["results"]) == 6
    assert any((root / re.search(r" path: (.*)", workflow)[1]).iterdir())


def actionlint():
    (root / "workflow.yml").write_text(*blocks("GitHub Actions"))
    run(["actionlint", "workflow.yml"], root)


def gitlab():
    (job,) = blocks("GitLab")
    gate("\n".join(re.findall(r"^ +- (.*)", job, re.M)))
    (entry,) = json.loads((root / re.search(r"codequality: (.*)", job)[1]).read_text())
    assert entry["location"] == {"path": "src/new.cu", "lines": {"begin": 2}}


def pre_commit():
    (root / ".pre-commit-config.yaml").write_text(*blocks("pre-commit"))
    assert "src/new.cu:2:17: warning" in gate("pre-commit run")

    hooks = scratch(
        {".pre-commit-hooks.yaml": (ROOT / ".pre-commit-hooks.yaml").read_bytes()}, "hooks"
    )
    identity = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgSign=false"]
    run(["git", "add", "-A"], hooks)
    run(["git", *identity, "commit", "-m", "Add the hook"], hooks)
    output = run(["pre-commit", "try-repo", hooks, "alloclint"], root, status=1).stdout
    assert b"src/solver.cu:5:21: warning" in output, output


def clang_tidy():
    os.environ["ALLOCLINT_PLUGIN"] = sys.argv[3]
    # The tests' PATH has the tools of the LLVM in use, under their plain names.
    export, *commands = [block.replace("-22 ", " ") for block in blocks("Plain clang-tidy")]
    assert len(commands) == 2
    shell(export)
    for command in commands:
        output = shell(command, status=1)
        assert "[cuda-alloc-size-overflow,-warnings-as-errors]" in output, output
        assert "clang-diagnostic-error" not in output, output
    shell("alloclint --fix --fail-on=never .")
    shutil.copy(root / "src/io/image.cu", root / "pool.cu")  # Its finding has no fix.
    for command in commands:
        shell(command)


globals()[sys.argv[2].replace("-", "_")]()
