"""sarif.py SCRATCH content|validate"""

import base64
import copy
import json
import os
import re
import shlex
import sys
from urllib.parse import unquote_to_bytes

from support import INPUTS, PARTIAL, audit, awkward_files, run, scratch

files = awkward_files()
files["io/image.cu"] = (INPUTS / "project/src/io/image.cu").read_bytes()
files["pool.cu"] = (INPUTS / "project/pool.cu").read_bytes()
files["[a](1).cu"] = b"""void f(void **p, int *side) {
  size_t bytes = side[0] * side[1];
  cudaMalloc(p, bytes);
}
"""
files["partial.cu"] = PARTIAL
root = scratch(files)
log = json.loads(audit(root, "--format=sarif", "."))
(report,) = log["runs"]


def name_of(holder):
    uri = holder["artifactLocation"]["uri"]
    assert re.fullmatch(r"([\w./~-]|%[0-9A-F]{2})+", uri, re.ASCII), uri
    return os.fsdecode(unquote_to_bytes(uri))


def byte_range(text, region):
    if "byteOffset" in region:
        return region["byteOffset"], region["byteOffset"] + region["byteLength"]
    lines = text.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)

    def offset(line, column):
        units = (
            lines[line - 1].decode(errors="surrogateescape").encode("utf-16-le", "surrogatepass")
        )
        before = units[: 2 * (column - 1)].decode("utf-16-le", "surrogatepass")
        start = len(text) - sum(map(len, lines[line - 1 :]))
        return start + len(before.encode(errors="surrogateescape"))

    return (
        offset(region["startLine"], region["startColumn"]),
        offset(region["endLine"], region["endColumn"]),
    )


def code_at(location):
    place = location["physicalLocation"]
    text = files[name_of(place)]
    return text[slice(*byte_range(text, place["region"]))]


def check_links(result):
    """The message links to each related location, and to nothing else."""
    text = result["message"]["text"]
    link = r"\n\[((?:\\.|[^][\\])*)\]\((\d+)\)"
    related = result.get("relatedLocations", [])
    assert [(title.rsplit(":", 1)[1], int(to)) for title, to in re.findall(link, text)] == [
        (str(each["physicalLocation"]["region"]["startLine"]), each["id"]) for each in related
    ], result
    rest = re.sub(r"\\.|\{\{|\}\}", "", re.sub(link, "", text))
    assert not re.search(r"[][{}]" if related else r"[{}]|\]\(", rest), text


def check_content():
    rules = report["tool"]["driver"]["rules"]
    for rule in rules:
        for key in ["shortDescription", "fullDescription", "help"]:
            assert 0 < len(rule[key]["text"]) <= 1024

    edits, by_file = {}, {}
    for result in report["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        assert re.fullmatch(
            r"[0-9a-f]+:1", result["partialFingerprints"]["primaryLocationLineHash"]
        )
        check_links(result)
        by_file.setdefault(name_of(result["locations"][0]["physicalLocation"]), result)
        for fix in result.get("fixes", []):
            for change in fix["artifactChanges"]:
                edits.setdefault(name_of(change), []).extend(change["replacements"])

    for name in awkward_files():
        code = code_at(by_file[name]["locations"][0])
        assert code.startswith(b"w ") and code.endswith(b"* h"), (name, code)

    text = by_file["[a](1).cu"]["message"]["text"]
    assert text.startswith(r"'side\[0\] * side\[1\]'") and r"[\[a\](1).cu:3](" in text, text

    (flow,) = by_file["io/image.cu"]["codeFlows"]
    steps = [step["location"] for step in flow["threadFlows"][0]["locations"]]
    assert code_at(steps[0]) == b"width * height"
    assert steps[-1]["physicalLocation"]["region"]["startLine"] == 12

    (note,) = report["invocations"][0]["toolExecutionNotifications"]
    assert name_of(note["locations"][0]["physicalLocation"]) == "partial.cu"
    assert "absent.h" in note["message"]["text"]

    # From a subdirectory, names still start at the top of the checkout.
    (inner,) = json.loads(audit(root / "io", "--format=sarif", "."))["runs"]
    assert name_of(inner["results"][0]["locations"][0]["physicalLocation"]) == "io/image.cu"

    # A viewer that applies the fixes gets the bytes that --fix writes.
    run(["alloclint", "--fix", "--fail-on=never", "."], root)
    assert set(edits) == set(files) - {"pool.cu", "partial.cu"}
    for name, replacements in edits.items():
        text = files[name]
        for replacement in reversed(replacements):
            start, end = byte_range(files[name], replacement["deletedRegion"])
            new = replacement["insertedContent"]
            new = base64.b64decode(new["binary"]) if "binary" in new else new["text"].encode()
            text = text[:start] + new + text[end:]
        assert text == (root / name).read_bytes(), (name, text)


def multitool(verb, document, *options):
    (root / "in.sarif").write_text(json.dumps(document))
    arguments = [verb, "in.sarif", "-o", "out.sarif", "--log", "ForceOverwrite", *options]
    # Its launcher hands the arguments to a shell.
    run(["sarif-multitool", *map(shlex.quote, arguments)], root)
    return json.loads((root / "out.sarif").read_text(encoding="utf-8-sig"))["runs"][0]["results"]


def check_with_validator():
    # The validator passes a log that it cannot load, so it must find a planted
    # fault, and nothing else.
    planted = copy.deepcopy(log)
    planted["runs"][0]["results"].append({**report["results"][0], "ruleIndex": 99})
    faults = multitool(
        "validate",
        planted,
        *["--config", str(INPUTS / "sarif-rules.xml"), "--rule-kind", "Sarif;Ghas"],
        *["--level", "Error;Warning"],
    )
    assert [fault["ruleId"] for fault in faults] == ["SARIF1009"], json.dumps(faults, indent=1)

    def hashes(results):
        return [result["partialFingerprints"]["primaryLocationLineHash"] for result in results]

    plain = json.loads(
        audit(root, "--format=sarif", "io", "pool.cu", "crlf.cu", "cr.cu", "wide.cu")
    )
    ours = hashes(plain["runs"][0]["results"])
    for result in plain["runs"][0]["results"]:
        del result["partialFingerprints"]
    assert ours == hashes(multitool("rewrite", plain, "--insert", "RollingHashPartialFingerprints"))


{"content": check_content, "validate": check_with_validator}[sys.argv[2]]()
