// The side panel. Each count is what choosing that line would show.

function filterLine(key, value, label, count, pressed, onclick) {
  const line = button(
    "button.filter",
    () => {
      onclick();
      choose("id");
      update();
    },
    element("span.label", label),
    element("span.count", count === null ? "" : number(count)),
  );
  line.id = `filter-${key}=${value}`;
  line.title = value;
  line.dataset.filter = `${key}=${value}`;
  line.setAttribute("aria-pressed", pressed);
  line.classList.toggle("none", count === 0);
  return line;
}

function facetGroup(key, facet) {
  const counts = tally(matching(key), facet.of);
  const present = tally(data.findings, facet.of);
  const values = state.getAll(key);
  const label = (value) =>
    key === "risk"
      ? [element(`span.dot.${value}`), value, element("span.meaning", data.risks[value])]
      : value.replace(/^cuda-/, "");
  const lines = facet.values
    .filter((value) => key === "risk" || key === "review" || present.has(value))
    .map((value) => {
      const pressed = values.includes(value);
      const next = pressed ? values.filter((v) => v !== value) : [...values, value];
      return filterLine(key, value, label(value), counts.get(value) ?? 0, pressed, () =>
        choose(key, ...next),
      );
    });
  return lines.length ? [element("h2", facet.title), lines] : [];
}

// The chosen directory, and the ones just below it by number of findings.
function directoryGroup(found) {
  const MAX_LINES = 40;
  const current = chosen("dir");
  const line = (path, label, count) =>
    filterLine("dir", path, label, count, path === current, () =>
      choose("dir", path === current ? "" : path),
    );

  // Step over a directory, such as src/, that holds everything.
  const base = directoryOf(current);
  let parent = base;
  let counts;
  for (;;) {
    counts = tally(found, (f) => f.file.slice(0, f.file.indexOf("/", parent.length) + 1));
    const [only] = counts.keys();
    if (counts.size !== 1 || !only) break;
    parent = only;
  }
  counts.delete("");
  if (!counts.size && parent !== base) counts.set(parent, found.length);

  const below = [...counts].sort((a, b) => b[1] - a[1]);
  if (!current && !below.length) return [];
  return [
    element("h2", "Directory"),
    current !== "" && [
      withAttributes(line(directoryOf(base.slice(0, -1)), "\u2191 up", null), { id: "up" }),
      line(current, current, found.length),
    ],
    below
      .slice(0, MAX_LINES)
      .map(([path, count]) => line(path, path.slice(base.length), count)),
    below.length > MAX_LINES &&
      button("button.link", () => show("directories"), `${below.length - MAX_LINES} more`),
  ];
}

function limitGroup(found) {
  const id = chosen("limit");
  if (!id) return [];
  const label = prose(limitById.get(id)?.text ?? "one that is gone from this report");
  return [element("h2", "Limit"), filterLine("limit", id, label, found.length, true, () => choose("limit"))];
}

function drawFilters(found) {
  fill(byId("filters"), [
    limitGroup(found),
    Object.entries(FACETS).map(([key, facet]) => facetGroup(key, facet)),
    directoryGroup(found),
  ]);
}
