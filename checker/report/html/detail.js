// One finding in full: its code, the path to the size, and the fix.

// A line is a string, or three of them with the middle one marked.
function codeLine(kind, label, line) {
  const text = Array.isArray(line) ? [line[0], element("mark", line[1]), line[2]] : line;
  return element(`div.${kind}`, element("span.gutter", label), element("span.source", text));
}

const codeBlock = (lines) => element("div.code", lines);

function excerpt(place) {
  if (!place.code) return null;
  return codeBlock(
    place.code.map((line, i) =>
      codeLine(Array.isArray(line) ? "hit" : "plain", place.first + i, line),
    ),
  );
}

const placeName = (place) => `${place.file}:${place.line}:${place.column}`;

function noteItem(note) {
  return element(
    `li.${note.kind}`,
    element("div", prose(note.message.replace(/^no fix: /, ""))),
    note.line > 0 && element("div.place", placeName(note)),
    excerpt(note),
  );
}

function noteSection(title, list, notes) {
  return notes.length > 0 && [element("h3", title), element(list, notes.map(noteItem))];
}

function fixSection(f) {
  if (!("fix" in f)) return false;
  const others = data.findings.filter((other) => other.fix === f.fix).length - 1;
  return [
    element("h3", f.fixed ? "Fix, applied" : "Fix"),
    others > 0 && element("p.aside", `It also repairs ${counted(others, "other finding")}.`),
    data.fixes[f.fix].map((change) => [
      element("div.place", `${change.file}:${change.line}`),
      codeBlock([
        change.old.map((line) => codeLine("removed", "-", line)),
        change.new.map((line) => codeLine("added", "+", line)),
      ]),
    ]),
  ];
}

function copyButton(label, text) {
  const copy = async ({ target }) => {
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "Copied";
    } catch {
      window.prompt("Copy from here:", text);
    }
  };
  return button("button.action", copy, label);
}

function drawDetail(f) {
  const panel = byId("detail");
  panel.scrollTop = 0;
  if (!f) return fill(panel, []);
  const notes = (...kinds) => f.notes.filter((note) => kinds.includes(note.kind));
  const fact = (name, value) => value !== "" && element("div", element("dt", name), element("dd", value));
  const help = data.checks[f.check];
  const done = reviewed.ids.has(f.id);
  const mark = button("button.action", toggleReviewed, done ? "Reviewed" : "Mark reviewed");
  mark.id = "review";
  mark.setAttribute("aria-pressed", done);
  fill(panel, [
    element("div.title", badge(f.risk), element("h2", placeName(f)), copyButton("Copy place", placeName(f)), mark),
    element("p.message", prose(f.message)),
    element("dl", fact("Breaks at", f.breaksAt), fact("Function", f.function), fact("Check", f.check)),
    excerpt(f),
    fixSection(f),
    noteSection("Why there is no fix", "ul.notes", notes("obstacle")),
    noteSection("Path to the size", "ol.path", notes("step", "size")),
    noteSection("Notes", "ul.notes", notes("advice")),
    element("h3", "About this check"),
    element("p.aside", prose(`${help.description} ${help.remedy}`)),
  ]);
}
