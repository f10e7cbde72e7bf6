"""What the released build promised still holds."""

import json
import shutil
import sys
import unittest

from support import INPUTS, audit, findings, run, scratch

RELEASED = INPUTS / "released"
OLD = json.loads((RELEASED / "report.json").read_text())
BASELINE = "--baseline=baseline.json"


def shape(value, path=""):
    """Every field below `value`, with its type."""
    if isinstance(value, dict):
        return {field for key in value for field in shape(value[key], f"{path}.{key}")}
    if isinstance(value, list):
        return {(path, list)}.union(*(shape(item, f"{path}[]") for item in value))
    return {(path, type(value))}


class Released(unittest.TestCase):
    def setUp(self):
        self.root = scratch(RELEASED / "tree")
        shutil.copy(RELEASED / "baseline.json", self.root)

    def test_every_json_field_keeps_its_name_and_type(self):
        new = json.loads(audit(self.root, "--format=json", "."))
        self.assertEqual(new["schema"], OLD["schema"])
        old_fields = {path for path, _ in shape(OLD)}
        self.assertEqual({field for field in shape(new) if field[0] in old_fields}, shape(OLD))
        for finding in new["findings"]:
            self.assertLessEqual(OLD["findings"][0].keys(), finding.keys())
        self.assertEqual(new["files"], OLD["files"])

    def test_every_fingerprint_names_the_same_finding(self):
        keys = ["check", "file", "line", "column", "end_line", "end_column", "function"]
        new = {f["fingerprint"]: [f[key] for key in keys] for f in findings(self.root, ".")}
        for old in OLD["findings"]:
            self.assertEqual(new.get(old["fingerprint"]), [old[key] for key in keys])

        gitlab = json.loads(audit(self.root, "--format=gitlab", "."))
        self.assertEqual({entry["fingerprint"] for entry in gitlab}, new.keys())
        (sarif,) = json.loads(audit(self.root, "--format=sarif", "."))["runs"]
        prints = {result["partialFingerprints"]["alloclint/v1"] for result in sarif["results"]}
        self.assertEqual(prints, new.keys())

    def test_exit_statuses(self):
        for status, arguments in [
            (1, "."),
            (1, ". --fail-on=certain"),
            (0, ". --fail-on=never"),
            (0, ". --fail-on=never --strict"),
            (0, "src/clean.cu --fail-on=low"),
            (1, ". --diff"),
            (0, ". --write-baseline=new.json"),
            (2, "absent"),
            (2, ". --fix --diff"),
            (2, ". --baseline=absent.json"),
        ]:
            with self.subTest(arguments):
                run(["alloclint", *arguments.split()], self.root, status)

    def test_the_baseline_accepts_what_it_did(self):
        text = audit(self.root, BASELINE, "--fail-on=low", ".", status=0)
        self.assertIn(f"The baseline accepts {len(OLD['findings'])} findings.", text)
        self.assertNotIn("no longer found", text)

    def test_the_baseline_accepts_nothing_more(self):
        with (self.root / "src/clean.cu").open("a") as file:
            file.write("void added(int **p, int a, int b) { cudaMalloc(p, a * b * 4); }\n")
        new = findings(self.root, BASELINE, "--fail-on=low", ".")
        self.assertEqual([f["function"] for f in new if f.get("enforced", True)], ["added"])


class NewerCalls(unittest.TestCase):
    """Calls that only later models know stand beside the release's findings."""

    def setUp(self):
        self.root = scratch(RELEASED / "newer-calls")

    def test_fingerprints_and_checks_stay(self):
        new = {f["fingerprint"]: (f["check"], f["line"]) for f in findings(self.root, ".")}
        old = json.loads((self.root / "report.json").read_text())["findings"]
        self.assertEqual(len(new), len(old) + 1)
        for finding in old:
            self.assertEqual(new[finding["fingerprint"]], (finding["check"], finding["line"]))

    def test_the_baseline_accepts_the_old_copy(self):
        self.assertEqual([f["line"] for f in findings(self.root, BASELINE, ".")], [7])

    def test_the_baseline_follows_a_host_size_to_the_gpu(self):
        source = self.root / "texture.cu"
        source.write_text(source.read_text().replace("cudaDeviceSetLimit(cudaLimitMallocHeapSize,", "void *p; cudaMalloc(&p,"))
        self.assertEqual([f["line"] for f in findings(self.root, BASELINE, ".")], [7])


unittest.main(argv=sys.argv[:1])
