// The totals by directory, and the coverage by file.

// Shows the first rows at once and the rest on request. A heading that starts
// with "#" is that of a column of numbers.
function table(headings, items, cells) {
  const FIRST_ROWS = 300;
  const titles = headings.map((heading) => heading.replace("#", ""));
  // A narrow screen has no columns, and labels each cell instead.
  const label = (cell, i) => withAttributes(cell, { "data-title": titles[i] });
  const rows = (some) => some.map((item) => element("tr", cells(item).flat().map(label)));
  const body = element("tbody", rows(items.slice(0, FIRST_ROWS)));
  const showAll = () => {
    fill(body, rows(items));
    more.remove();
    withAttributes(body.rows[FIRST_ROWS], { tabindex: -1 }).focus();
  };
  const more = button("button.action", showAll, `Show all ${number(items.length)}`);
  const head = titles.map((title, i) => element(title === headings[i] ? "th" : "th.number", title));
  return [element("table", element("thead", element("tr", head)), body), items.length > FIRST_ROWS && more];
}

const numeric = (n) => element("td.number", n ? number(n) : element("span.aside", "0"));
const tile = (kind, value, label, meaning) =>
  element(`div.tile.${kind}`, element("strong", value), label, element("span.meaning", meaning));

function bar(parts, scale) {
  return element(
    "div.bar",
    parts.map(([kind, n]) => {
      const part = element(`span.${kind}`);
      part.style.width = `${(100 * n) / scale}%`;
      return part;
    }),
  );
}

function directoriesSheet() {
  const totals = new Map();
  for (const f of findingsLeft) {
    const path = directoryOf(f.file);
    if (!totals.has(path))
      totals.set(path, { path, all: 0, fixable: 0, certain: 0, high: 0, medium: 0, low: 0 });
    const total = totals.get(path);
    total.all++;
    total[f.risk]++;
    total.fixable += "fix" in f;
  }
  const worstFirst = (a, b) => RISKS.map((r) => b[r] - a[r]).find(Boolean) ?? 0;
  const rows = [...totals.values()].sort(worstFirst);
  const most = rows.reduce((n, total) => Math.max(n, total.all), 1);
  const open = (path) => () => {
    clearFilters();
    choose("dir", `${path}.`);
    choose("id");
    show("findings");
  };
  const columns = [...RISKS, "all", "fixable"];
  return [
    element(
      "div.tiles",
      RISKS.map((r) => tile(r, number(sum(rows, r)), r, data.risks[r])),
      tile("neutral", number(sum(rows, "fixable")), "fixable", "Each shows its change, and the command that makes it."),
    ),
    table(
      ["Directory", ...columns.map((c) => `#${c}`), ""],
      rows,
      (total) => [
        element("td.name", button("button.link", open(total.path), total.path || "./")),
        columns.map((c) => numeric(total[c])),
        element("td", bar(RISKS.map((r) => [r, total[r]]), most)),
      ],
    ),
  ];
}

function coverageSheet() {
  const MEANINGS = {
    failed: "Nothing in them was analysed.",
    partial: "Some of their code was not understood.",
    complete: "All of their code was analysed.",
  };
  const STATUSES = Object.keys(MEANINGS);
  const missed = (file) => file.calls - file.analysed;
  const files = [...data.files].sort(
    (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || missed(b) - missed(a),
  );
  return [
    element(
      "div.tiles",
      tile(
        "neutral",
        `${number(coverage.analysed)} of ${number(coverage.calls)}`,
        "size calls analysed",
        "A size call passes a size to CUDA or HIP, as cudaMalloc and cudaMemcpy do.",
      ),
      STATUSES.map((s) => tile(s, number(coverage.files.get(s) ?? 0), `files ${s}`, MEANINGS[s])),
    ),
    !coverage.whole &&
      element("p.aside", "Code that was not analysed may hold findings that this report lacks."),
    table(
      ["File", "Status", "#Size calls", "#Analysed", "Problems"],
      files,
      (file) => [
        element("td.name", file.file),
        element("td", badge(file.status)),
        numeric(file.calls),
        numeric(file.analysed),
        element("td.problems", file.problems.map((problem) => element("div", prose(problem)))),
      ],
    ),
  ];
}
