// Ties the parts to the controls and the keyboard.

const SHEETS = { directories: directoriesSheet, coverage: coverageSheet };
const VIEWS = ["findings", ...Object.keys(SHEETS)];
const currentView = () => (VIEWS.includes(chosen("view")) ? chosen("view") : "findings");

// `fallback` is the row to select if the selected finding leaves the list.
function refresh(fallback = 0) {
  const view = currentView();
  for (const name of VIEWS) {
    byId(name).hidden = name !== view;
    byId(`show-${name}`).setAttribute("aria-pressed", name === view);
  }
  if (view !== "findings") {
    if (!byId(view).hasChildNodes()) fill(byId(view), SHEETS[view]());
    return saveChoice();
  }
  const found = matching();
  const filtered = FILTERS.some(chosen);
  byId("search").value = chosen("q");
  byId("sort").value = chosen("sort");
  byId("clear").hidden = !filtered;
  byId("count").textContent =
    (filtered ? `${number(found.length)} of ` : "") + counted(data.findings.length, "finding");
  drawFilters(found);
  drawList(found, fallback);
}

function show(view) {
  choose("view", view === "findings" ? "" : view);
  refresh();
}

function clearFilters() {
  for (const key of FILTERS) choose(key);
}

function toggleReviewed() {
  if (!listed.length) return;
  reviewed.toggle(listed[selected].id);
  refresh(selected);
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (currentView() !== "findings" || target === byId("sort")) return;
  const toList = () => byId("list").focus();
  const move = (rows) => () => select(selected + rows);
  const page = Math.floor(byId("list").clientHeight / ROW_HEIGHT);
  const actions = { ArrowDown: move(1), ArrowUp: move(-1) };
  if (target === byId("search")) Object.assign(actions, { Enter: toList, Escape: toList });
  else
    Object.assign(actions, {
      j: move(1),
      k: move(-1),
      x: toggleReviewed,
      "/": () => byId("search").focus(),
    });
  if (target === byId("list"))
    Object.assign(actions, {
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
    `${number(coverage.analysed)} of ${counted(coverage.calls, "size call")} analysed` +
    (coverage.incomplete ? `, ${counted(coverage.incomplete, "file")} incomplete` : "");
  fill(byId("summary"), [
    element("span", counted(data.findings.length, data.accepted ? "new finding" : "finding")),
    data.accepted > 0 && element("span", `${number(data.accepted)} accepted by the baseline`),
    button(coverage.whole ? "button.link" : "button.link.gap", () => show("coverage"), covered),
    element("span", `version ${data.version}`),
  ]);
}

for (const view of VIEWS) byId(`show-${view}`).onclick = () => show(view);
for (const [id, key] of [["search", "q"], ["sort", "sort"]])
  byId(id).oninput = ({ target }) => {
    choose(key, target.value);
    choose("id");
    refresh();
  };
byId("clear").onclick = () => {
  clearFilters();
  refresh();
};
byId("list").onscroll = drawRows;
addEventListener("resize", drawRows);
addEventListener("keydown", onKey);
addEventListener("storage", () => {
  reviewed.load();
  refresh(selected);
});
addEventListener("hashchange", () => {
  state = new URLSearchParams(location.hash.slice(1));
  refresh();
});

reviewed.load();
drawHeader();
refresh();
