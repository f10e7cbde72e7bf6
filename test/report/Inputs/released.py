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


def places(found):
    """What each fingerprint names."""
    keys = ["check", "file", "line", "column", "end_line", "end_column", "function"]
    return {f["fingerprint"]: [f[key] for key in keys] for f in found}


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
        kept = [{key: file[key] for key in OLD["files"][0]} for file in new["files"]]
        self.assertEqual(kept, OLD["files"])

    def test_every_fingerprint_names_the_same_finding(self):
        new = places(findings(self.root, "."))
        for fingerprint, place in places(OLD["findings"]).items():
            self.assertEqual(new.get(fingerprint), place)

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


class AllChecks(unittest.TestCase):
    """What 4760abd wrote, which also knows indices and launches."""

    TREES = INPUTS / "released-4760abd"

    def tree(self, name):
        root = scratch(self.TREES / name)
        return root, json.loads((root / "report.json").read_text())["findings"]

    def trees(self):
        return (self.tree(path.name) for path in sorted(self.TREES.iterdir()))

    def test_the_trees_cover_every_check(self):
        checks = json.loads((self.TREES / "program/baseline.json").read_text())["checks"]
        self.assertEqual({f["check"] for _, old in self.trees() for f in old}, set(checks))

    def test_every_fingerprint_names_the_same_finding(self):
        for root, old in self.trees():
            new = places(findings(root, "."))
            for fingerprint, place in places(old).items():
                with self.subTest(place):
                    self.assertEqual(new.get(fingerprint), place)

    def test_a_run_that_passed_still_passes(self):
        for root, old in self.trees():
            with self.subTest(old[0]["file"]):
                text = audit(root, BASELINE, ".", status=0)
                self.assertIn(f"The baseline accepts {len(old)} findings.", text)
                self.assertNotIn("no longer found", text)
                shown = places(findings(root, BASELINE, ".", status=0))
                self.assertFalse(shown.keys() & places(old).keys())

    def test_one_more_repeat_is_new_and_renames_no_other(self):
        # The line to copy, and the last line with its expression, which the copy then follows.
        for check, line, after in [
            ("index", 10, 11),
            ("alloc-size", 25, 25),
            ("launch-size", 27, 27),
            ("copy-size", 30, 30),
        ]:
            with self.subTest(check):
                root, old = self.tree("repeats")
                lines = (root / "stencil.cu").read_text().splitlines(keepends=True)
                lines.insert(after, lines[line - 1])
                (root / "stencil.cu").write_text("".join(lines))

                new = [f for f in findings(root, BASELINE, ".") if f["risk"] != "low"]
                expected = [(f"cuda-{check}-overflow", after + 1)]
                self.assertEqual([(f["check"], f["line"]) for f in new], expected)
                now = {f["fingerprint"]: f["line"] for f in findings(root, ".")}
                for f in old:
                    self.assertEqual(now.get(f["fingerprint"]), f["line"] + (f["line"] > after))


unittest.main(argv=sys.argv[:1])
