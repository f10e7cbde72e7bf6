// The findings and limits, the reader's marks, and which findings the filters
// let through.

const data = JSON.parse(byId("data").textContent);
const RISKS = ["certain", "high", "medium", "low"];

const directoryOf = (file) => file.slice(0, file.lastIndexOf("/") + 1);
const markedLines = (place) => (place.code ?? []).filter(Array.isArray);
const searchable = (parts) => parts.join("\n").toLowerCase();

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const tally = (items, keyOf) =>
  new Map([...groupBy(items, keyOf)].map(([key, group]) => [key, group.length]));

for (const f of data.findings) {
  const lines = markedLines(f);
  f.expression = lines.map((line) => line[1]).join(" ");
  f.ownText = searchable([
    `${f.file}:${f.line}`,
    ...[f.function, f.check, f.message, f.reason, f.expression],
    ...lines.map((line) => line.join("")),
  ]);
  f.text = f.ownText + searchable(["", ...f.notes.flatMap((note) => [note.file, note.message])]);
  // Where the size of an element is not known, the analysis gives only a count.
  f.breaksAtCount = parseFloat(f.breaksAt) || Infinity;
  f.breaksAt = f.breaksAt
    .replace(/^\d+$/, "a count of $&")
    .replace(/\d{5,}/, (digits) => number(BigInt(digits)));
}

const ascending = (a, b) => (a > b) - (a < b);
const byRisk = RISKS.flatMap((r) => data.findings.filter((f) => f.risk === r));
const ORDERS = new Map([
  ["file", data.findings],
  [
    "size",
    [...byRisk].sort(
      (a, b) =>
        ascending(a.breaksAtBytes || Infinity, b.breaksAtBytes || Infinity) ||
        ascending(a.breaksAtCount, b.breaksAtCount),
    ),
  ],
]);

const limitById = new Map();
const findingsByLimit = groupBy(byRisk, (f) => f.limit);
for (const program of data.programs) {
  program.key = program.main || program.name;
  for (const limit of program.limits) {
    limit.program = program;
    limit.inputs = limit.inputs.map((index) => program.inputs[index]);
    limit.findings = findingsByLimit.get(limit.id);
    limit.risk = limit.findings[0].risk;
    if (!limitById.has(limit.id)) limitById.set(limit.id, limit);
  }
}

// Marks are kept by fingerprint, so they carry over to the next report wherever
// it is made. Where the browser refuses storage they last until the page closes.
const reviewed = {
  KEY: "alloclint-reviewed",
  // Each mark is the list of fingerprints that its finding goes by.
  marks: [],
  ids: new Set(),
  has(f) {
    return this.ids.has(f.id) || this.ids.has(f.markId);
  },
  keep(marks) {
    this.marks = marks;
    this.ids = new Set(marks.flat());
  },
  load() {
    try {
      // Older reports kept plain fingerprints, apart for each project.
      const older = JSON.parse(localStorage.getItem(`${this.KEY}:${data.project}`)) ?? [];
      const marks = JSON.parse(localStorage.getItem(this.KEY)) ?? [];
      this.keep([...marks, ...older.map((id) => [id])]);
    } catch {}
  },
  toggle(f) {
    const own = [f.id, f.markId];
    const others = this.marks.filter((mark) => !mark.some((id) => own.includes(id)));
    this.keep(this.has(f) ? others : [...others, own]);
    try {
      localStorage.setItem(this.KEY, JSON.stringify(this.marks));
      localStorage.removeItem(`${this.KEY}:${data.project}`);
    } catch {}
  },
};

const FIX_COMMAND = `alloclint --fix${data.wholeProgram ? " --whole-program" : ""}`;
const FIX_STATES = ["fixable", "fixable with --whole-program", "not fixable", "fixed"];

function fixState(f) {
  if ("fix" in f) return f.fixed ? "fixed" : "fixable";
  return f.needsWholeProgram ? "fixable with --whole-program" : "not fixable";
}

const FACETS = {
  risk: { title: "Risk", values: RISKS, of: (f) => f.risk },
  check: { title: "Check", values: Object.keys(data.checks), of: (f) => f.check },
  fix: { title: "Fixable", values: FIX_STATES, of: fixState },
  review: {
    title: "Review",
    values: ["open", "reviewed"],
    of: (f) => (reviewed.has(f) ? "reviewed" : "open"),
  },
};
const FILTERS = [...Object.keys(FACETS), "dir", "limit", "q"];

// Every word must match, and "-word" must not. The findings that match in their
// file's name come first, and those that match only in a note last.
function search(findings, query) {
  const words = query.toLowerCase().match(/\S+/g) ?? [];
  if (!words.length) return findings;
  const groups = groupBy(words, (word) => /^-\w/.test(word));
  const wanted = groups.get(false) ?? [];
  const unwanted = (groups.get(true) ?? []).map((word) => word.slice(1));
  const found = findings.filter(
    (f) => wanted.every((w) => f.text.includes(w)) && !unwanted.some((w) => f.text.includes(w)),
  );
  const ranks = groupBy(found, (f) => {
    if (!wanted.every((word) => f.ownText.includes(word))) return "note";
    return wanted.some((word) => f.file.toLowerCase().includes(word)) ? "file" : "own";
  });
  return ["file", "own", "note"].flatMap((rank) => ranks.get(rank) ?? []);
}

// The findings that pass every filter but `ignored`, in the chosen order.
function matching(ignored) {
  let found = ORDERS.get(chosen("sort")) ?? byRisk;
  for (const [key, facet] of Object.entries(FACETS)) {
    const values = state.getAll(key);
    if (key !== ignored && values.length)
      found = found.filter((f) => values.includes(facet.of(f)));
  }
  if (chosen("limit")) found = found.filter((f) => f.limit === chosen("limit"));
  // "src/" takes in the directories below it, and "src/." does not.
  const path = chosen("dir");
  const exact = path.endsWith(".") && directoryOf(path);
  if (path)
    found = found.filter((f) =>
      exact === false ? f.file.startsWith(path) : directoryOf(f.file) === exact,
    );
  return search(found, chosen("q"));
}

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);
const coverage = {
  calls: sum(data.files, "calls"),
  analysed: sum(data.files, "analysed"),
  files: tally(data.files, (file) => file.status),
};
coverage.incomplete = data.files.length - (coverage.files.get("complete") ?? 0);
coverage.whole = !coverage.incomplete && coverage.analysed >= coverage.calls;
