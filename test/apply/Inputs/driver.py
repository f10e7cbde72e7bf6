"""Runs apply-edits. An edit is (group, file, offset, length, text)."""

import os
import subprocess


def start(mode, root, edits, **options):
    """Returns once the files count as analysed."""
    process = subprocess.Popen(
        [os.environ["APPLY_EDITS"], mode],
        cwd=root,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **options,
    )
    for group, file, offset, length, text in edits:
        name = os.fsencode(root / file).hex()
        process.stdin.write(f"{group} {offset} {length} {name} {text.hex()}\n".encode())
    process.stdin.write(b"\n")
    process.stdin.flush()
    assert process.stderr.readline() == b"ready\n"
    return process


def finish(process):
    """Returns the patch, the problems and the groups that were applied."""
    patch, errors = process.communicate()
    assert process.returncode == 0, errors
    *problems, groups = errors.decode().splitlines()
    return patch, problems, [int(group) for group in groups.split()[1:]]


def run(mode, root, edits, **options):
    return finish(start(mode, root, edits, **options))


def write_tree(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text)


def read_tree(root):
    """Every file, so that a comparison also catches debris."""
    return {
        str(path.relative_to(root)): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file() and ".git" not in path.relative_to(root).parts
    }
