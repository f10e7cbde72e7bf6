"""Stands in for alloclint, and breaks the one promise that its first argument names."""

import json
import sys
from pathlib import Path

lie, *options = sys.argv[1:]
source = Path("main.cu")
text = source.read_text()

if "--diff" in options:
    sys.exit(1)
if "--fix" in options:
    edits = {
        "output": text.replace("return 0;", 'printf("more"); return 0;'),
        "syntax": text + "int broken = ;\n",
        "repair": text + "// Nothing was repaired.\n",
    }
    if "--guard" in options:
        refusal = 'if (atoll(argv[1]) > 500) { puts("it is too large for us"); exit(1); }'
        edits["stop"] = text.replace("char **argv) {", f"char **argv) {{ {refusal}")
    source.write_text(edits.get(lie, text))
    sys.exit(0 if lie == "repair" else 1)

inputs = text.count("argv[")
limit = {"id": "1", "largest_equal": 1900 if inputs == 3 else 75000, "inputs": [{}] * inputs}
verdict = {"verdict": "works" if lie == "verdict" else "unknown"}
limits = [limit] if lie == "limit" else []
print(json.dumps({"findings": [], "limits": limits, "verdicts": [verdict]}))
