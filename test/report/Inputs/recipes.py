"""recipes.py SCRATCH RECIPE [PLUGIN | WHEEL]: runs what docs/ci.md shows.

With a wheel, a recipe installs alloclint from it. Without one, that step is
left out and the recipe runs the alloclint on PATH.
"""

import json
import os
import re
import shutil
import sys

from support import ROOT, bug, run, scratch

root = scratch()
home = root.parent / "home"
shutil.rmtree(home, ignore_errors=True)
os.environ["PRE_COMMIT_HOME"] = str(home / "pre-commit")
wheel = sys.argv[-1] if sys.argv[-1].endswith(".whl") else None
if wheel:
    os.environ.update(HOME=str(home), ALLOCLINT_WHEEL=wheel)
    os.environ["PATH"] += f"{os.pathsep}{home}/.local/bin"


def blocks(heading):
    page = (ROOT / "docs/ci.md").read_text()
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"^```\w+\n(.*?)^```", section, re.S | re.M)


def shell(script, status=0):
    return run(["bash", "-ec", script], root, status).stdout.decode()


def install(steps):
    """Runs a job's first step, which installs the wheel; returns the others."""
    assert steps[0].endswith(' install "$ALLOCLINT_WHEEL"'), steps
    if wheel:
        shell(steps[0])
    return "\n".join(steps[1:])


def write_baseline():
    shell(*blocks("Start with a baseline"))


def gate(script):
    """Checks that old findings pass and a new one fails; returns that output."""
    shell("git add -A")
    shell(script)
    (root / "src/new.cu").write_bytes(bug("added"))
    shell("git add src")
    return shell(script, status=1)


def github():
    (workflow,) = blocks("GitHub Actions")
    # In a private repository the upload of SARIF fails without either.
    assert "\n  actions: read" in workflow and "\n  security-events: write" in workflow
    # A pull request from a fork gets neither.
    assert "vars." not in workflow and "secrets." not in workflow
    assert re.search(r"ALLOCLINT_WHEEL: \S+\.whl\n", workflow)
    script = install(re.findall(r"- run: (.*)", workflow))
    write_baseline()
    (annotation,) = gate(script).splitlines()
    assert annotation.startswith("::warning file=src/new.cu,line=2,"), annotation
    uploaded = root / re.search(r"sarif_file: (.*)", workflow)[1]
    assert len(json.loads(uploaded.read_text())["runs"][0]["results"]) == 6
    assert any((root / re.search(r" path: (.*)", workflow)[1]).iterdir())

    # A file that cannot be analysed fails the job, but only after the upload.
    uploaded.unlink()
    (root / "src/binary.cu").write_bytes(b"\0\1\2")
    upload, last = script.rsplit("\n", 1)
    shell(upload)
    (report,) = json.loads(uploaded.read_text())["runs"]
    (invocation,) = report["invocations"]
    assert len(report["results"]) == 6 and invocation["executionSuccessful"]
    assert [each["level"] for each in invocation["toolExecutionNotifications"]] == ["warning"]
    assert shell(last, status=2).startswith("::error file=src/binary.cu,")
    (alone,) = json.loads(shell("alloclint --format=sarif src/binary.cu", status=2))["runs"]
    assert not alone["invocations"][0]["executionSuccessful"]

    # With no report, there is nothing to upload.
    uploaded.unlink()
    shell(upload.replace("alloclint .", "alloclint absent"), status=1)


def actionlint():
    (root / "workflow.yml").write_text(*blocks("GitHub Actions"))
    run(["actionlint", "workflow.yml"], root)


def gitlab():
    (job,) = blocks("GitLab")
    os.environ["PIP_USER"] = "1"  # The job has a container to itself; this test does not.
    script = install(re.findall(r"^ +- (.*)", job, re.M))
    write_baseline()
    gate(script)
    (entry,) = json.loads((root / re.search(r"codequality: (.*)", job)[1]).read_text())
    assert entry["location"] == {"path": "src/new.cu", "lines": {"begin": 2}}


def pre_commit():
    (config,) = blocks("pre-commit")
    if wheel:
        config = re.sub(r"[^\s\[]+\.whl", wheel, config)
        # pre-commit builds an empty package for a local hook. Keep that off the network.
        os.environ.update(VIRTUALENV_SETUPTOOLS="bundle", PIP_NO_BUILD_ISOLATION="false")
        shell('pipx install "$ALLOCLINT_WHEEL"')
        write_baseline()
        shell("pipx uninstall alloclint")
    else:
        config = re.sub(r"language: python\n.*\.whl.*", "language: system", config)
        write_baseline()
    (root / ".pre-commit-config.yaml").write_text(config)
    assert "src/new.cu:2:17: warning" in gate("pre-commit run")


def offered_hook():
    hooks = scratch(
        {".pre-commit-hooks.yaml": (ROOT / ".pre-commit-hooks.yaml").read_bytes()}, "hooks"
    )
    identity = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgSign=false"]
    run(["git", "add", "-A"], hooks)
    run(["git", *identity, "commit", "-m", "Add the hook"], hooks)
    shell("git add -A")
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
