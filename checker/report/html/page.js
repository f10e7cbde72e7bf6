// Ties the parts to the controls and the keyboard.

const VIEWS = {
  limits: drawLimits,
  findings: drawFindings,
  directories: () => fill(byId("directories"), directoriesSheet()),
  coverage: () => fill(byId("coverage"), coverageSheet()),
};

function currentView() {
  if (Object.hasOwn(VIEWS, chosen("view"))) return chosen("view");
  const hasLimits = data.programs.length > 0 || data.verdicts.length > 0 || "afterFix" in data || "runs" in data;
  return hasLimits && ![...FILTERS, "id", "sort"].some(chosen) ? "limits" : "findings";
}

// Where the focus goes when the element that had it is gone.
function focusHome() {
  if (currentView() !== "findings") return byId(`show-${currentView()}`);
  return byId("list").offsetParent ? byId("list") : byId("detail");
}

function drawFindings(row) {
  const found = matching();
  const filtered = FILTERS.some(chosen);
  byId("search").value = chosen("q");
  byId("sort").value = ORDERS.has(chosen("sort")) ? chosen("sort") : "";
  byId("clear").hidden = !filtered;
  byId("count").textContent =
    (filtered ? `${number(found.length)} of ` : "") + counted(data.findings.length, "finding");
  drawFilters(found);
  drawList(found, row);
}

// Draws what the reader has chosen. `row` is the finding to select if the
// choice names none.
function draw(row = 0) {
  const view = currentView();
  choose("view", view);
  keepingFocus(() => {
    for (const name of Object.keys(VIEWS)) {
      byId(name).hidden = name !== view;
      byId(`show-${name}`).setAttribute("aria-pressed", name === view);
    }
    VIEWS[view](row);
  }, focusHome);
}

function followAddress(row) {
  loadChoice();
  draw(row);
  if (currentView() === "limits") openRow()?.scrollIntoView({ block: "center" });
}

// For a change that the reader has made.
function update(row, gesture) {
  saveChoice(gesture);
  draw(row);
}

function show(view) {
  choose("view", view);
  update();
}

function clearFilters() {
  for (const key of FILTERS) choose(key);
}

// A mark can take the finding out of the list. The next one then follows it.
function followMarks() {
  const found = matching();
  if (listed[selected] && chosen("id") && !found.includes(listed[selected]))
    choose("id", found[Math.min(selected, found.length - 1)]?.id);
  update(selected, "mark");
}

function toggleReviewed() {
  if (!listed[selected]) return;
  reviewed.toggle(listed[selected]);
  followMarks();
}

function onKey(event) {
  const { key, target, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (currentView() !== "findings" || target === byId("sort")) return;
  const toList = () => focusHome().focus();
  const move = (rows) => () => select(selected + rows, repeat ? "held key" : null);
  const toSearch = () => {
    if (!byId("search").offsetParent) byId("back").click();
    byId("search").focus();
  };
  const page = Math.floor(byId("list").clientHeight / ROW_HEIGHT);
  // In the finding's own panel, the arrows scroll.
  const actions = byId("detail").contains(target) ? {} : { ArrowDown: move(1), ArrowUp: move(-1) };
  if (target === byId("search")) Object.assign(actions, { Enter: toList, Escape: toList });
  else
    Object.assign(actions, {
      j: move(1),
      k: move(-1),
      x: () => repeat || toggleReviewed(),
      "/": toSearch,
    });
  if (target === byId("list"))
    Object.assign(actions, {
      Enter: move(0),
      PageDown: move(page),
      PageUp: move(-page),
      Home: move(-listed.length),
      End: move(listed.length),
    });
  if (!Object.hasOwn(actions, key)) return;
  event.preventDefault();
  actions[key]();
}

function drawHeader() {
  document.title = `alloclint: ${data.project}`;
  byId("project").textContent = data.project;
  const covered =
    `${number(coverage.analysed)} of ${number(coverage.calls)} allocations and copies analysed` +
    (coverage.incomplete ? `, ${counted(coverage.incomplete, "file")} incomplete` : "");
  const found = counted(findingsLeft.length, data.accepted ? "new finding" : "finding");
  const fixed = number(data.findings.length - findingsLeft.length);
  fill(byId("summary"), [
    element("span", data.afterFix ? `${found} left, ${fixed} fixed` : found),
    data.accepted > 0 && element("span", `${number(data.accepted)} accepted by the baseline`),
    button(coverage.whole ? "button.link" : "button.link.gap", () => show("coverage"), covered),
    element("span.version", `version ${data.version}`),
  ]);
}

for (const view of Object.keys(VIEWS)) byId(`show-${view}`).onclick = () => show(view);
for (const [id, key] of [["search", "q"], ["sort", "sort"]])
  byId(id).oninput = ({ target }) => {
    choose(key, target.value);
    choose("id");
    update(0, id);
  };
byId("clear").onclick = () => {
  clearFilters();
  update();
};
byId("show-filters").onclick = ({ target }) => {
  target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") !== "true");
  drawRows();
};
byId("list").onscroll = drawRows;
addEventListener("resize", drawRows);
addEventListener("keydown", onKey);
addEventListener("storage", () => {
  reviewed.load();
  if (currentView() === "findings") followMarks();
});
addEventListener("hashchange", () => {
  // On a narrow screen, Back leads from a finding to its place in the list.
  const wasReading = currentView() === "findings" && !byId("list").offsetParent;
  followAddress(wasReading ? selected : 0);
});

reviewed.load();
drawHeader();
followAddress(0);
