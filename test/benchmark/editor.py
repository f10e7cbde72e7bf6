"""Opens a file in a language server, and reports what its first diagnostics cost."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import IO

from measure import Command, Cost


def send(pipe: IO[bytes], method: str, params: object, **extra: object) -> None:
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **extra}).encode()
    pipe.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    pipe.flush()


def wait_for(pipe: IO[bytes], key: str, value: str) -> None:
    while header := pipe.readline():
        pipe.readline()
        if json.loads(pipe.read(int(header.split()[1]))).get(key) == value:
            return
    sys.exit("the language server exited before it gave diagnostics")


def first_diagnostics(server: Command, file: Path, root: Path) -> Cost:
    """Counts from the start of the server, as a user who opens an editor does."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [*server, "--background-index=false", "--log=error"],
        cwd=root,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    assert process.stdin and process.stdout
    send(process.stdin, "initialize", {"rootUri": root.as_uri(), "capabilities": {}}, id="start")
    wait_for(process.stdout, "id", "start")
    text = file.read_text(errors="replace")
    document = {"uri": file.as_uri(), "languageId": "cuda", "version": 1, "text": text}
    send(process.stdin, "textDocument/didOpen", {"textDocument": document})
    wait_for(process.stdout, "method", "textDocument/publishDiagnostics")
    seconds = time.perf_counter() - start
    # A clean exit would first finish indexing, which the user does not wait for.
    process.kill()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
