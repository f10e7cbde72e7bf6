// The totals by directory, and the coverage by file.

// Shows the first rows at once and the rest on request.
function table(headings, items, cells) {
  const FIRST_ROWS = 300;
  const rows = (some) => some.map((item) => element("tr", cells(item)));
  const body = element("tbody", rows(items.slice(0, FIRST_ROWS)));
  const more = button(
    "button.action",
    () => {
      fill(body, rows(items));
      more.remove();
    },
    `Show all ${number(items.length)}`,
  );
  return [
    element("table", element("thead", element("tr", headings)), body),
    items.length > FIRST_ROWS && more,
  ];
}

const numeric = (n) => element("td.number", n ? number(n) : element("span.aside", "0"));
const tile = (kind, value, label) =>
  element(`div.tile.${kind}`, element("strong", value), element("span", label));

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
  for (const f of data.findings) {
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
    show("findings");
  };
  const columns = [...RISKS, "all", "fixable"];
  return [
    element(
      "div.tiles",
      RISKS.map((r) => tile(r, number(sum(rows, r)), r)),
      tile("neutral", number(sum(rows, "fixable")), "fixable"),
    ),
    table(
      [element("th", "Directory"), columns.map((c) => element("th.number", c)), element("th")],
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
  const STATUSES = ["failed", "partial", "complete"];
  const missed = (file) => file.calls - file.analysed;
  const files = [...data.files].sort(
    (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) || missed(b) - missed(a),
  );
  return [
    element(
      "div.tiles",
      tile("neutral", `${number(coverage.analysed)} of ${number(coverage.calls)}`, "size calls analysed"),
      STATUSES.map((s) => tile(s, number(coverage.files.get(s) ?? 0), `files ${s}`)),
    ),
    !coverage.whole &&
      element("p.aside", "Code that was not analysed may hold findings that this report lacks."),
    table(
      [
        ["File", "Status"].map((name) => element("th", name)),
        ["Size calls", "Analysed"].map((name) => element("th.number", name)),
        element("th", "Problems"),
      ],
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
