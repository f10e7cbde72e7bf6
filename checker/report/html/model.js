// The findings and limits, the reader's marks, and which findings the filters
// let through.

const data = JSON.parse(byId("data").textContent);
const RISKS = ["certain", "high", "medium", "low"];

const directoryOf = (file) => file.slice(0, file.lastIndexOf("/") + 1);
const placeName = (place) => `${place.file}:${place.line}:${place.column}`;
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
  f.fixed = f.state === "fixed";
  f.ownText = searchable([
    placeName(f),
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
const findingsLeft = data.findings.filter((f) => !f.fixed);
const fixedLast = (findings) => [...findings].sort((a, b) => a.fixed - b.fixed);
const byRisk = fixedLast(RISKS.flatMap((r) => data.findings.filter((f) => f.risk === r).sort(breaksFirst)));

const limitById = new Map();
const findingsByLimit = groupBy(byRisk, (f) => f.limit);
for (const program of data.programs) {
  program.key = program.main || program.name;
  program.limits.forEach((limit, index) => {
    limit.program = program;
    limit.index = index;
    limit.inputs = limit.inputs.map((input) => program.inputs[input]);
    limit.findings = findingsByLimit.get(limit.id) ?? [];
    // A proved limit may have no finding, and so no risk.
    limit.risk = limit.findings.find((f) => !f.fixed)?.risk;
    if (!limitById.has(limit.id)) limitById.set(limit.id, limit);
  });
}

// A grid has no bytes of its own, but its limit says what the GPU then holds.
const deviceBytesAt = (f) => limitById.get(f.limit)?.deviceBytes;
const soonestBytes = (f) => deviceBytesAt(f) || f.breaksAtBytes || Infinity;
const soonestFirst = (a, b) =>
  breaksFirst(a, b) ||
  ascending(isSeenToLast(a), isSeenToLast(b)) ||
  ascending(soonestBytes(a), soonestBytes(b)) ||
  ascending(a.breaksAtBytes || Infinity, b.breaksAtBytes || Infinity) ||
  ascending(a.breaksAtCount, b.breaksAtCount);
const ORDERS = new Map([
  ["file", fixedLast(data.findings)],
  ["size", fixedLast([...byRisk].sort(soonestFirst))],
]);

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

// The parts of a command that audits this report's paths again. Of two
// assumptions that bind one input the later holds, so `assumed` comes last.
function command(options, assumed = [], deviceBytes = data.run.deviceBytes) {
  const kept = data.run.assumptions.filter((old) => !assumed.some(({ name }) => name === old.name));
  return [
    "alloclint",
    ...options,
    ...(data.run.runs ? [`--runs=${data.run.runs}`] : []),
    ...[...kept, ...assumed].map(({ word }) => `--assume ${word}`),
    ...(deviceBytes ? [`--device-memory=${spellByteSize(deviceBytes)}`] : []),
    ...data.run.paths,
  ];
}

const FIX_STATES = {
  leftAlone: "left alone",
  fixable: "fixable",
  wholeProgram: "needs --whole-program",
  unsafe: "needs --unsafe-fixes",
  none: "not fixable",
  fixed: "fixed",
};
const fixState = (f) => FIX_STATES[f.state];

const FACETS = {
  risk: { title: "Risk", values: RISKS, of: (f) => (f.fixed ? null : f.risk) },
  ...(data.runs && { runs: { title: "In the runs", values: Object.values(OUTCOMES), of: outcomeWords } }),
  check: { title: "Check", values: Object.keys(data.checks), of: (f) => f.check },
  fix: { title: "Fixable", values: Object.values(FIX_STATES), of: fixState },
  review: {
    title: "Review",
    values: ["open", "reviewed"],
    of: (f) => (reviewed.has(f) ? "reviewed" : "open"),
  },
};
const FILTERS = [...Object.keys(FACETS), "dir", "limit", "q"];

// Every word must match, and "-word" must not. The findings that match in their
// file's name come first, and those that match only in a note last. A finding's
// whole place matches only what is there.
function search(findings, query) {
  const place = query.trim().replace(/:$/, "");
  const there = findings.filter((f) => placeName(f) === place);
  if (there.length) return there;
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
