import json
import os
import pty
import re
import subprocess
import sys
import unittest

from support import PARTIAL, SOLVER, audit, findings, run, scratch

CONDITION = "nx * ny * nz * 29 > 2147483647"
LATTICE = "'lattice' (lattice.cu:6) must stay under 2^31 elements, 8 GiB: nx * ny * nz * 29"
INDEX, LAUNCH = "cuda-index-overflow", "cuda-launch-size-overflow"

# Its size is right, so it has only the two newer checks' findings.
ROWS = b"""#include <stdlib.h>
__global__ void clear(float *image, int width) { image[blockIdx.x * width + threadIdx.x] = 0; }
int main(int argc, char **argv) {
  int width = atoi(argv[1]), height = atoi(argv[2]), passes = atoi(argv[3]);
  float *image;
  cudaMalloc(&image, sizeof(float) * width * height);
  clear<<<dim3(height, passes), 256>>>(image, width);
}
"""


def program(*sizes):
    """Reads n, and allocates each of `sizes` floats."""
    calls = "".join(f"  cudaMalloc(&p, {size} * sizeof(float));\n" for size in sizes)
    start = "#include <stdlib.h>\nint main(int, char **argv) {\n  int n = atoi(argv[1]);\n"
    return f"{start}  float *p;\n{calls}}}\n".encode()


def assume(**sizes):
    return [f"--assume={name}={size}" for name, size in sizes.items()]


def report(root, *arguments, status=1):
    return json.loads(audit(root, "--format=json", *arguments, ".", status=status))


def on_terminal(root, *arguments):
    reader, writer = pty.openpty()
    environment = {**os.environ, "NO_COLOR": "1"}
    with subprocess.Popen(["alloclint", *arguments], cwd=root, stdout=writer, env=environment):
        os.close(writer)
        return subprocess.run(["cat"], stdin=reader, capture_output=True, text=True).stdout


class Limits(unittest.TestCase):
    def test_json_ties_limits_and_findings_together(self):
        found = report(scratch(SOLVER))
        first = found["limits"][0]
        self.assertEqual(
            first.keys(),
            {"id", "program", "condition", "largest_equal", "device_bytes"}
            | {"breaks_above", "proved", "tight", "fixable", "findings", "inputs"}
            | {"main_file", "entry_point", "description", "buffers", "measured"},
        )
        self.assertEqual((first["condition"], first["largest_equal"]), (CONDITION, 419))
        self.assertEqual((first["buffers"], first["description"]), (["lattice"], LATTICE))
        self.assertAlmostEqual(first["device_bytes"] / 2**30, 8, delta=0.5)
        self.assertEqual(
            [(i["name"], i["origin"], i["file"], i["default"]) for i in first["inputs"]],
            [(name, "argv", "main.cu", 64) for name in ["nx", "ny", "nz"]],
        )
        for limit in found["limits"]:
            own = [f for f in found["findings"] if f["limit"] == limit["id"]]
            self.assertCountEqual(limit["findings"], [f["fingerprint"] for f in own])
            self.assertEqual(limit["fixable"], all(f["fixable"] for f in own))
        for finding in found["findings"]:
            self.assertIn(finding["limit"], [limit["id"] for limit in found["limits"]])
            self.assertTrue(finding["reason"])

    def test_sarif_and_github_have_them_too(self):
        root = scratch(SOLVER)
        expected = report(root)
        (sarif,) = json.loads(audit(root, "--format=sarif", "."))["runs"]
        self.assertEqual(sarif["properties"]["limits"], expected["limits"])
        self.assertCountEqual(
            [(r["properties"]["limit"], r["properties"]["reason"]) for r in sarif["results"]],
            [(f["limit"], f["reason"]) for f in expected["findings"]],
        )
        self.assertRegex(
            audit(root, "--format=github", "."),
            f"%0Awhy high risk: .*%0A{re.escape(LATTICE)}\n",
        )

    def test_limits_replace_the_findings_and_keep_the_status(self):
        root = scratch(SOLVER)
        text = audit(root, "--limits", ".")
        self.assertNotIn("warning:", text)
        self.assertEqual(audit(root, "--limits", "--fail-on=never", ".", status=0), text)
        audit(root, "--limits", "-o", "limits.txt", ".")
        self.assertEqual((root / "limits.txt").read_text(), text)

    def test_a_condition_in_other_terms_names_its_inputs(self):
        code = b"void f(void **p, int a, int b, int c, int d) {\n"
        code += b"  int sum = a + b + c + d;\n  cudaMalloc(p, sum * sum * sizeof(int));\n}\n"
        (limit,) = report(scratch({"sum.cu": code}))["limits"]
        self.assertEqual(limit["condition"], "sum * sum > 2147483647")
        self.assertEqual([each["name"] for each in limit["inputs"]], ["a", "b", "c", "d"])
        self.assertEqual((limit["entry_point"], limit["breaks_above"]), ("f(p)", 11585))

    def test_a_finding_without_a_limit_is_not_lost(self):
        text = audit(scratch(), "--limits", "pool.cu")
        self.assertIn("1 finding has no limit; run without --limits to see it.", text)

    def test_the_ordinary_report_ends_with_each_programs_first_limit(self):
        sizes = ["n * n", "n * n * n", "n * n * 5"]
        root = scratch({"one/main.cu": program(*sizes), "two/main.cu": program(*sizes[:2])})
        ending = audit(root, ".").split("What breaks first:\n")[1]
        self.assertEqual(re.findall(r"GiB: (.*)", ending), ["n * n * n", "n * n * 5", "n * n * n"])
        self.assertEqual(re.findall(r"works up to n = (.*)", ending), ["1,290", "1,290"])
        self.assertTrue(ending.endswith("... and 2 more limits; --limits lists them all.\n"))

    def test_a_terminal_gets_one_finding_of_each_limit(self):
        root = scratch({"main.cu": program(*["n * n"] * 9, *["n * n * n"] * 3)})
        brief = on_terminal(root, ".")
        self.assertEqual(brief.count("warning:"), 2)
        self.assertRegex(brief, r"(?s)== 'p' .*: n \* n \* n\s.*2 more.*== 'p' .*8 more findings")
        self.assertIn("2 of 12; --all shows every one", brief)
        self.assertEqual(on_terminal(root, "--all", ".").count("warning:"), 12)
        self.assertEqual(audit(root, ".").count("warning:"), 12)

        root = scratch({"main.cu": program(*["n * n"] * 10)})
        self.assertEqual(on_terminal(root, ".").count("warning:"), 10)


class Verdicts(unittest.TestCase):
    def setUp(self):
        self.root = scratch(SOLVER)

    def expect(self, verdict, sentence, *arguments, status=0):
        self.assertIn(sentence, audit(self.root, *arguments, ".", status=status))
        (found,) = report(self.root, *arguments, status=status)["verdicts"]
        self.assertEqual(found["verdict"], verdict)

    def test_works_up_to_the_limit(self):
        self.expect("works", ") works with these inputs", *assume(nx=419, ny=419, nz=419))
        self.expect("overflows", "does not work", *assume(nx=420, ny=420, nz=420), status=1)

    def test_names_the_inputs_that_still_need_a_value(self):
        self.expect("unknown", "ny, nz still need a value", *assume(nx=8), status=1)

    def test_compares_the_memory_with_the_gpu(self):
        self.root = scratch({"main.cu": program("n * n")})
        sizes = assume(n=40000)
        needs = "With these inputs the GPU holds at least 6 GiB.\n"
        self.expect("works", needs + "That much fits in its 8 GiB.", *sizes, "--device-memory=8GiB")
        (self.root / ".clang-tidy").write_text("CheckOptions: {DeviceMemory: 4GiB}\n")
        self.expect("does-not-fit", needs + "That is more than its 4 GiB.", *sizes)

    def test_an_accepted_overflow_does_not_work(self):
        audit(self.root, "--write-baseline=baseline.json", ".", status=0)
        sizes = assume(nx=800, ny=400, nz=300)
        self.expect("overflows", "does not work", *sizes, "--baseline=baseline.json")

    def test_code_that_was_not_analysed_is_not_said_to_work(self):
        (self.root / "partial.cu").write_bytes(PARTIAL)
        self.expect("unknown", "partial.cu:1: this file was not", *assume(nx=8, ny=8, nz=8))

    def test_no_program_that_links_an_overflow_is_said_to_work(self):
        main = b"#include <stdlib.h>\nvoid grow(int);\n"
        main += b"int main(int, char **argv) { int n = atoi(argv[1]); grow(n); }\n"
        shared = b"void grow(int m) { void *p; cudaMalloc(&p, m * m * sizeof(int)); }\n"
        root = scratch({"one.cu": main, "two.cu": main, "shared.cu": shared})
        verdicts = [found["verdict"] for found in report(root, *assume(n=50000))["verdicts"]]
        self.assertIn(sorted(verdicts), [["overflows", "unknown"], ["overflows"] * 2])

    def test_reaches_standard_error_with_other_formats(self):
        command = ["alloclint", "--format=gitlab", *assume(nx=8, ny=8, nz=8), "."]
        self.assertIn(b"works with these inputs", run(command, self.root).stderr)


class Ending(unittest.TestCase):
    def test_half_a_repair_is_not_called_whole(self):
        root = scratch(SOLVER)
        self.assertIn("fixable with --fix --whole-program.\n", audit(root, "."))
        text = audit(root, "--fix", ".")
        self.assertIn("nx * ny * nz * 29 * sizeof(float)", (root / "lattice.cu").read_text())
        self.assertIn("unsafe fix: it would repair only part of a buffer", text)
        self.assertIn("\n--fix --whole-program would finish the repair.\n", text)
        self.assertIn("What still breaks:", text)

        text = audit(root, "--fix", "--whole-program", ".", status=0)
        self.assertIn(" fixed, 0 left.\nAnalysed", text)
        self.assertNotIn("breaks:", text)
        self.assertRegex(text.splitlines()[-1], r"now works up to [\d,]+ a side")

    def test_whole_program_is_not_promised_where_it_would_not_finish(self):
        root = scratch(SOLVER)
        with (root / "lattice.cu").open("a") as file:
            file.write("void all(void **p) { size_t f, t; cudaMemGetInfo(&f, &t); ")
            file.write("cudaMalloc(p, f); }\n")
        self.assertNotIn("would finish", audit(root, "."))
        text = audit(root, "--fix", ".")
        self.assertIn("more, but not finish the repair.\n1 not fixable, even with", text)


class NewerChecks(unittest.TestCase):
    def setUp(self):
        self.root = scratch({"rows.cu": ROWS})

    def baseline(self, **fields):
        (self.root / "old.json").write_text(json.dumps({"version": 1, **fields, "findings": []}))
        return "--baseline=old.json"

    def test_are_in_every_format(self):
        for name, pattern in [
            ("text", r"\[(cuda-[a-z-]+)\]"),
            ("json", r'"check": "(.*)"'),
            ("sarif", r'"ruleId": "(.*)"'),
            ("github", r"title=([a-z-]+)::"),
            ("gitlab", r'"check_name": "(.*)"'),
            ("html", r'"check":"([a-z-]+)"'),
        ]:
            with self.subTest(name):
                text = audit(self.root, f"--format={name}", ".")
                self.assertEqual(set(re.findall(pattern, text)), {INDEX, LAUNCH})

    def test_are_shown_but_do_not_fail_with_an_older_baseline(self):
        text = audit(self.root, self.baseline(), ".", status=0)
        self.assertIn(f"[{INDEX}]", text)
        self.assertIn(f"The baseline is older than {INDEX} and {LAUNCH}", text)

        advice = json.loads("{" + re.search(r'add ("checks": .*\]) to', text)[1] + "}")
        self.assertNotIn("older", audit(self.root, self.baseline(**advice), "."))

    def test_are_enforced_one_by_one_and_never_in_place_of_the_first_four(self):
        (self.root / "size.cu").write_bytes(program("n * n"))
        found = findings(self.root, self.baseline(checks=[LAUNCH, "cuda-from-the-future"]), ".")
        self.assertEqual(
            {f["check"]: f["enforced"] for f in found},
            {INDEX: False, LAUNCH: True, "cuda-alloc-size-overflow": True},
        )

    def test_are_covered_by_a_baseline_written_now(self):
        audit(self.root, "--write-baseline=new.json", ".", status=0)
        self.assertEqual(findings(self.root, "--baseline=new.json", ".", status=0), [])
        (self.root / "copy.cu").write_bytes(ROWS.replace(b"clear", b"wipe"))
        found = findings(self.root, "--baseline=new.json", ".")
        self.assertEqual({f["check"] for f in found}, {INDEX, LAUNCH})


unittest.main(argv=sys.argv[:1])
