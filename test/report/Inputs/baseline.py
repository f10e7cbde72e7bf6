import json
import shutil
import sys
import unittest

from support import INPUTS, audit, findings, run, scratch

BASELINE = "--baseline=baseline.json"
CALL = "  cudaMalloc(&grid, nx * ny * nz * sizeof(float));\n"


def fingerprints(cwd, *arguments):
    return {f["fingerprint"] for f in findings(cwd, "--fail-on=low", *arguments)}


class Baseline(unittest.TestCase):
    def setUp(self):
        self.root = scratch()
        self.file = self.root / "baseline.json"
        shutil.copy(INPUTS / "baseline-v1.json", self.file)

    def edit(self, old, new):
        solver = self.root / "src/solver.cu"
        self.assertIn(old, solver.read_text())
        solver.write_text(solver.read_text().replace(old, new))

    def new(self, *arguments, cwd=None):
        found = findings(cwd or self.root, "--fail-on=never", *arguments, status=0)
        return [(f["file"], f["line"]) for f in found]

    def test_version_1_is_read_for_good(self):
        text = audit(self.root, BASELINE, "--fail-on=low", ".", status=0)
        self.assertIn("No new findings.\nThe baseline accepts 5 findings.\nAnalysed", text)

    def test_is_sorted_with_one_entry_a_line(self):
        audit(self.root, "--write-baseline=new.json", ".", status=0)
        text = (self.root / "new.json").read_text()
        entries = [json.loads(line.rstrip(",")) for line in text.splitlines()[4:-2]]
        self.assertEqual(entries, json.loads(text)["findings"])
        keys = [(entry["file"], entry["function"]) for entry in entries]
        self.assertEqual((keys, len(keys)), (sorted(keys), 5))
        self.assertEqual(self.new("--baseline=new.json", "."), [])

    def test_survives_moving_and_reformatting(self):
        before = fingerprints(self.root, ".")
        self.edit(CALL, "\n\n\tcudaMalloc( &grid,\n nx*ny /* cells */\n *nz * sizeof (float) );\n")
        self.assertEqual(self.new(BASELINE, "."), [])
        self.assertEqual(fingerprints(self.root, "."), before)

    def test_survives_another_checkout(self):
        other = scratch(name="elsewhere/deeper")
        outside = f"--baseline={self.file}"
        self.assertEqual(self.new(outside, ".", cwd=other), [])
        self.assertEqual(self.new(outside, str(other)), [])
        self.assertEqual(fingerprints(other, "."), fingerprints(self.root, "."))

    def test_applies_to_part_of_the_tree_and_from_a_subdirectory(self):
        self.assertEqual(self.new(BASELINE, "src/solver.cu"), [])
        self.assertEqual(self.new("--baseline=../baseline.json", ".", cwd=self.root / "src"), [])
        audit(self.root / "src", "--write-baseline=inner.json", ".", status=0)
        self.assertEqual(self.new("--baseline=src/inner.json", "."), [("pool.cu", 7)])

    def test_a_second_copy_is_new(self):
        before = fingerprints(self.root, ".")
        self.edit(CALL, CALL * 2)
        self.assertEqual(self.new(BASELINE, "."), [("src/solver.cu", 6)])
        added = fingerprints(self.root, BASELINE, ".")
        self.assertEqual(fingerprints(self.root, ".") - before, added)

    def test_a_copied_file_is_new_even_when_audited_alone(self):
        shutil.copytree(self.root / "src", self.root / "copy/src")
        self.assertEqual(len(self.new(BASELINE, "copy")), 4)

    def test_fix_repairs_only_what_is_new(self):
        self.edit(CALL, CALL + "  cudaMalloc(&grid, nx * nz * sizeof(int));\n")
        # What a baseline accepts is still open in the ledger.
        self.assertRegex(audit(self.root, BASELINE, "--fix", "."), r"1 fixed, .* in the baseline")
        fixed = CALL + "  cudaMalloc(&grid, sizeof(int) * nx * nz);\n"
        self.assertIn(fixed, (self.root / "src/solver.cu").read_text())

    def test_fix_widens_no_copy_into_an_accepted_allocation(self):
        self.edit(CALL, CALL + "  cudaMemset(grid, 0, nx * ny * nz * sizeof(float));\n")
        before = (self.root / "src/solver.cu").read_text()
        (new,) = findings(self.root, BASELINE, "--fix", ".")
        self.assertEqual((new["line"], new["fixable"]), (6, False))
        self.assertEqual((self.root / "src/solver.cu").read_text(), before)

    def test_counts_entries_that_are_gone(self):
        self.edit(CALL, "  grid = 0;\n")
        self.assertIn("lists 1 finding no longer found", audit(self.root, BASELINE, ".", status=0))
        self.assertNotIn("no longer", audit(self.root, BASELINE, "pool.cu", status=0))

    def test_refuses_a_bad_file_by_name(self):
        good = self.file.read_text()
        for text, reason in [
            ("", "is damaged: it is empty"),
            (good[: len(good) // 2], "is damaged"),
            (good.replace("    {", "<<<<<<< ours\n    {", 1), "merge conflict"),
            (good.replace('"count": 1', '"count": -1'), "findings[0].count"),
            (good.replace('"function"', '"f"'), "findings[0].function"),
            (good.replace('"version": 1', '"version": 2'), "version 2, from a newer alloclint"),
            (good.replace('"version": 1,', '"version": 1, "checks": 3,'), "baseline.checks"),
            (audit(self.root, "--format=json", "."), "baseline.version"),
            ("[" * 1000000, "nested too deeply"),
            (None, "cannot be read"),
        ]:
            with self.subTest(reason):
                self.file.unlink() if text is None else self.file.write_text(text)
                result = run(["alloclint", BASELINE, "."], self.root, status=2)
                self.assertEqual(result.stdout, b"")
                self.assertIn("'baseline.json'", result.stderr.decode())
                self.assertIn(reason, result.stderr.decode())

    def test_reads_a_file_that_windows_rewrote(self):
        self.file.write_bytes(b"\xef\xbb\xbf" + self.file.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual(self.new(BASELINE, "."), [])


unittest.main(argv=sys.argv[:1])
