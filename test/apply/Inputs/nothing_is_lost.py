import os
import resource
import signal
import tempfile
import unittest
from pathlib import Path

from driver import finish, read_tree, run, start, write_tree

OLD, NEW = b"int n;\n", b"long n;\n"


def retype(group, file):
    return (group, file, 0, 3, b"long")


# Group 0 spans two files; group 1 shares one of them.
EDITS = [retype(0, "a.cu"), retype(0, "b.h"), (1, "a.cu", 4, 1, b"m")]


class Scratch(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(suffix=" 100%%")
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.header = self.root / "b.h"
        write_tree(self.root, {"a.cu": OLD, "b.h": OLD})


class NothingIsLost(Scratch):
    def expect_header_skipped(self, result, reason, others):
        self.assertEqual(result[1:], ([f"b.h: not fixed: {reason}"], [1]))
        self.assertEqual(read_tree(self.root), {"a.cu": b"int m;\n", **others})

    def test_keeps_the_mode(self):
        self.header.chmod(0o751)
        self.assertEqual(run("fix", self.root, EDITS)[1:], ([], [0, 1]))
        self.assertEqual(read_tree(self.root), {"a.cu": b"long m;\n", "b.h": NEW})
        self.assertEqual(self.header.stat().st_mode & 0o7777, 0o751)

    def test_an_open_reader_keeps_the_old_text(self):
        with self.header.open("rb") as reader:
            run("fix", self.root, EDITS)
            self.assertEqual((reader.read(), self.header.read_bytes()), (OLD, NEW))

    def test_fixes_a_name_of_the_greatest_length(self):
        name = "x" * 252 + ".cu"
        write_tree(self.root, {name: OLD})
        run("fix", self.root, [retype(0, name)])
        self.assertEqual((self.root / name).read_bytes(), NEW)

    def test_skips_a_change_that_keeps_size_and_time(self):
        process = start("fix", self.root, EDITS)
        status = self.header.stat()
        self.header.write_bytes(b"int k;\n")
        os.utime(self.header, ns=(status.st_atime_ns, status.st_mtime_ns))
        self.expect_header_skipped(
            finish(process), "it changed after it was analysed", {"b.h": b"int k;\n"}
        )

    def test_does_not_bring_back_a_deleted_file(self):
        process = start("fix", self.root, EDITS)
        self.header.unlink()
        self.expect_header_skipped(finish(process), "it changed after it was analysed", {})

    def test_skips_a_file_that_became_a_link(self):
        process = start("fix", self.root, EDITS)
        self.header.rename(self.root / "c.h")
        self.header.symlink_to("c.h")
        self.expect_header_skipped(
            finish(process), "it changed after it was analysed", {"b.h": OLD, "c.h": OLD}
        )

    def test_skips_a_read_only_file(self):
        self.header.chmod(0o444)
        self.expect_header_skipped(run("fix", self.root, EDITS), "it is read-only", {"b.h": OLD})

    def test_does_not_separate_hard_links(self):
        os.link(self.header, self.root / "c.h")
        self.expect_header_skipped(
            run("fix", self.root, EDITS),
            "it has other hard links, which would keep the old text",
            {"b.h": OLD, "c.h": OLD},
        )

    def test_a_failed_write_withdraws_the_group(self):
        large = OLD + b" " * 5000
        self.header.write_bytes(large)
        result = run(
            "fix",
            self.root,
            EDITS,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        )
        self.expect_header_skipped(result, "it cannot be written: File too large", {"b.h": large})

    def test_refuses_edits_that_do_not_fit(self):
        for edit, reason in [
            ((0, "b.h", 2, 2, b"x"), "two edits overlap"),
            ((0, "b.h", 7, 1, b"x"), "an edit lies past the end of the file"),
        ]:
            write_tree(self.root, {"a.cu": OLD})
            self.expect_header_skipped(run("fix", self.root, [*EDITS, edit]), reason, {"b.h": OLD})

    def fix_with_fault(self, **fault):
        faults = {"LD_PRELOAD": os.environ["FAULTS"], **fault}
        # A background job inherits an ignored SIGINT.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        return start("fix", self.root, EDITS, env={**os.environ, **faults})

    def test_a_failed_rename_undoes_the_group(self):
        self.expect_header_skipped(
            finish(self.fix_with_fault(FAIL_RENAME_TO=str(self.header))),
            "it cannot be written: Device or resource busy",
            {"b.h": OLD},
        )

    def test_skips_a_file_saved_while_the_fix_is_written(self):
        self.expect_header_skipped(
            finish(self.fix_with_fault(EMPTY_IN_FSYNC=str(self.header))),
            "it changed after it was analysed",
            {"b.h": b""},
        )

    def test_ctrl_c_while_writing_changes_nothing(self):
        process = self.fix_with_fault(INTERRUPT_IN_FSYNC="1")
        process.communicate()
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(read_tree(self.root), {"a.cu": OLD, "b.h": OLD})

    def test_ctrl_c_while_renaming_finishes_the_group(self):
        process = self.fix_with_fault(INTERRUPT_IN_RENAME="1")
        process.communicate()
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertEqual(read_tree(self.root), {"a.cu": b"long m;\n", "b.h": NEW})


class Owner(Scratch):
    def test_is_kept(self):
        os.chown(self.header, 1234, 5678)
        run("fix", self.root, EDITS)
        self.assertEqual(self.header.read_bytes(), NEW)
        status = self.header.stat()
        self.assertEqual((status.st_uid, status.st_gid), (1234, 5678))


class ExtendedAttributes(Scratch):
    def test_are_kept(self):
        os.setxattr(self.header, "user.origin", b"vendor")
        run("fix", self.root, EDITS)
        self.assertEqual(self.header.read_bytes(), NEW)
        self.assertEqual(os.getxattr(self.header, "user.origin"), b"vendor")


unittest.main(verbosity=2)
