"""Opens a file in the language server and prints what an editor would show.

usage: open_file.py FILE [SERVER-ARGUMENT...]

Each diagnostic is followed by its quick fixes, as the lines they would produce.
$SERVER replaces alloclint-clangd. $APPEND is typed at the end of the file once
it is open, and the diagnostics are printed again.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

file = Path(sys.argv[1]).absolute()
document = {"uri": file.as_uri()}
server = subprocess.Popen(
    [os.environ.get("SERVER", "alloclint-clangd"), "--background-index=false", "--log=error"]
    + sys.argv[2:],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
)


def send(method, params, **extra):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **extra}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()


def receive(wanted):
    while header := server.stdout.readline():
        server.stdout.readline()
        message = json.loads(server.stdout.read(int(header.split()[1])))
        if wanted(message):
            return message
    sys.exit("the server has exited")


def request(method, params):
    send(method, params, id=method)
    return receive(lambda message: message.get("id") == method)["result"]


def changed_lines(text, edits):
    lines = text.splitlines(keepends=True)

    def offset(position):
        return sum(map(len, lines[: position["line"]])) + position["character"]

    for edit in sorted(edits, key=lambda edit: -offset(edit["range"]["start"])):
        start, end = offset(edit["range"]["start"]), offset(edit["range"]["end"])
        text = text[:start] + edit["newText"] + text[end:]
    return [line.strip() for line in text.splitlines(keepends=True) if line not in lines]


def show(text, version):
    def is_current(message):
        params = message.get("params", {})
        return params.get("uri") == document["uri"] and params.get("version") == version

    diagnostics = receive(is_current)["params"]["diagnostics"]
    for item in diagnostics:
        severity = ["error", "warning", "information", "hint"][item["severity"] - 1]
        print(f"{item['range']['start']['line'] + 1}: {severity} [{item.get('code')}]", end=" ")
        print(item["message"].splitlines()[0])
        where = {"textDocument": document, "range": item["range"]}
        context = {"diagnostics": [item], "only": ["quickfix"]}
        for action in request("textDocument/codeAction", {**where, "context": context}):
            for line in changed_lines(text, action["edit"]["changes"][document["uri"]]):
                print("  fix:", line)
    print("diagnostics:", len(diagnostics))


abilities = {
    "publishDiagnostics": {"relatedInformation": True},
    "codeAction": {"codeActionLiteralSupport": {}},
}
request("initialize", {"rootUri": Path.cwd().as_uri(), "capabilities": {"textDocument": abilities}})
text = file.read_text()
opened = {**document, "languageId": "cuda", "version": 1, "text": text}
send("textDocument/didOpen", {"textDocument": opened})
show(text, 1)
if "APPEND" in os.environ:
    text += os.environ["APPEND"] + "\n"
    change = {"textDocument": {**document, "version": 2}, "contentChanges": [{"text": text}]}
    send("textDocument/didChange", change)
    show(text, 2)
request("shutdown", None)
send("exit", None)
sys.exit(server.wait())
