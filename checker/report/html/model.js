// The findings, and the reader's choice among them. The choice lives in the
// address, so that a view can be reloaded or sent to someone.

const data = JSON.parse(byId("data").textContent);
const RISKS = ["certain", "high", "medium", "low"];

const directoryOf = (file) => file.slice(0, file.lastIndexOf("/") + 1);
const markedCode = (place) =>
  (place.code ?? []).filter(Array.isArray).map((line) => line[1]);

for (const f of data.findings) {
  f.expression = markedCode(f).join(" ");
  f.text = [`${f.file}:${f.line}`, f.function, f.check, f.message, f.expression]
    .concat(f.notes.flatMap((note) => [note.file, note.message]))
    .join("\n")
    .toLowerCase();
}
const byRisk = RISKS.flatMap((r) => data.findings.filter((f) => f.risk === r));

// Marks are kept by fingerprint, so they carry over to the next report. Where
// the browser refuses storage they last until the page is closed.
const reviewed = {
  key: `alloclint-reviewed:${data.project}`,
  ids: new Set(),
  load() {
    try {
      this.ids = new Set(JSON.parse(localStorage.getItem(this.key)));
    } catch {}
  },
  toggle(id) {
    if (!this.ids.delete(id)) this.ids.add(id);
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.ids]));
    } catch {}
  },
};

const fixState = (f) => (f.fixed ? "fixed" : "fix" in f ? "automatic" : "by hand");

const FACETS = {
  risk: { title: "Risk", values: RISKS, of: (f) => f.risk },
  check: { title: "Check", values: Object.keys(data.checks), of: (f) => f.check },
  fix: { title: "Fix", values: ["automatic", "by hand", "fixed"], of: fixState },
  review: {
    title: "Review",
    values: ["open", "reviewed"],
    of: (f) => (reviewed.ids.has(f.id) ? "reviewed" : "open"),
  },
};
const FILTERS = [...Object.keys(FACETS), "dir", "q"];

let state = new URLSearchParams(location.hash.slice(1));
const chosen = (key) => state.get(key) ?? "";

function choose(key, ...values) {
  state.delete(key);
  for (const value of values) if (value) state.append(key, value);
}

function saveChoice() {
  // Browsers refuse this in a sandboxed frame, or when it comes too often.
  try {
    history.replaceState(null, "", `#${state}`);
  } catch {}
}

// The findings that pass every filter but `ignored`, in the chosen order.
function matching(ignored) {
  let found = chosen("sort") === "file" ? data.findings : byRisk;
  for (const [key, facet] of Object.entries(FACETS)) {
    const values = state.getAll(key);
    if (key !== ignored && values.length)
      found = found.filter((f) => values.includes(facet.of(f)));
  }
  // "src/" takes in the directories below it, and "src/." does not.
  const path = chosen("dir");
  const exact = path.endsWith(".") && directoryOf(path);
  if (path)
    found = found.filter((f) =>
      exact === false ? f.file.startsWith(path) : directoryOf(f.file) === exact,
    );
  for (const word of chosen("q").toLowerCase().match(/\S+/g) ?? []) {
    const excluded = /^-\w/.test(word);
    const wanted = excluded ? word.slice(1) : word;
    found = found.filter((f) => f.text.includes(wanted) !== excluded);
  }
  return found;
}

function tally(items, keyOf) {
  const counts = new Map();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
const coverage = {
  calls: sum(data.files, "calls"),
  analysed: sum(data.files, "analysed"),
  files: tally(data.files, (file) => file.status),
};
coverage.incomplete = data.files.length - (coverage.files.get("complete") ?? 0);
coverage.whole = !coverage.incomplete && coverage.analysed >= coverage.calls;
