// The list of findings. Only the rows near the screen exist, so its speed does
// not depend on its length.

const ROW_HEIGHT = 58;
const SPARE_ROWS = 8;
let listed = [];
let selected = 0;

function row(f, index) {
  const directory = directoryOf(f.file);
  const node = element(
    "div.row",
    element(
      "div.line",
      badge(f.risk),
      element("code.expression", f.expression || f.message),
      "fix" in f && element("span.tag", f.fixed ? "fixed" : "fix"),
    ),
    element(
      "div.line.where",
      element("span.directory", directory),
      element("span.file", `${f.file.slice(directory.length)}:${f.line}`),
      element("span.function", f.function),
      element("span.breaks", f.breaksAt),
    ),
  );
  node.id = `row-${index}`;
  node.style.top = `${index * ROW_HEIGHT}px`;
  node.style.height = `${ROW_HEIGHT}px`;
  node.classList.toggle("reviewed", reviewed.ids.has(f.id));
  node.setAttribute("role", "option");
  node.setAttribute("aria-selected", index === selected);
  node.setAttribute("aria-posinset", index + 1);
  node.setAttribute("aria-setsize", listed.length);
  node.onclick = () => select(index);
  return node;
}

function emptyText() {
  if (data.findings.length) return "No finding matches the filters.";
  const none = data.accepted ? "No new findings" : "No findings";
  return coverage.whole ? `${none}.` : `${none} in the code that was analysed. See Coverage.`;
}

function drawRows() {
  const { scrollTop, clientHeight } = byId("list");
  const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const last = Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
  fill(byId("rows"), [
    listed.slice(first, last).map((f, i) => row(f, first + i)),
    !listed.length && element("p.empty", emptyText()),
  ]);
}

function select(index) {
  selected = Math.max(0, Math.min(index, listed.length - 1));
  const list = byId("list");
  const top = selected * ROW_HEIGHT;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
  list.setAttribute("aria-activedescendant", `row-${selected}`);
  choose("id", listed[selected]?.id);
  saveChoice();
  drawRows();
  drawDetail(listed[selected]);
}

// Stays on the chosen finding if it is still listed.
function drawList(found, fallback) {
  listed = found;
  byId("rows").style.height = `${found.length * ROW_HEIGHT}px`;
  const id = chosen("id");
  const index = found.findIndex((f) => f.id === id);
  select(index < 0 ? fallback : index);
}
