// The list of findings. Only the rows near the screen exist, so its speed does
// not depend on its length.

const ROW_HEIGHT = 58;
const SPARE_ROWS = 8;
let listed = [];
// An index into `listed`, or -1 if the address names a finding that is not there.
let selected = 0;

// In the order of what breaks soonest, a row shows the size that placed it.
function breakingPoint(f) {
  const bytes = chosen("sort") === "size" && deviceBytesAt(f);
  const size = bytes ? `${byteSize(bytes)} on the GPU` : f.breaksAt;
  return measuredPoint(f) ?? (size && `at ${size}`);
}

function row(f, index) {
  const directory = directoryOf(f.file);
  const node = element(
    "div.row",
    element(
      "div.line",
      findingBadge(f),
      element("code.expression", f.expression || f.message),
      f.state === "fixable" && element("span.tag", fixState(f)),
    ),
    element(
      "div.line.where",
      element("span.directory", directory),
      element("span.file", `${f.file.slice(directory.length)}:${f.line}`),
      element("span.function", f.function),
      !f.fixed && breakingPoint(f) !== "" && element("span.breaks", breakingPoint(f)),
    ),
  );
  node.id = `row-${index}`;
  node.style.top = `${index * ROW_HEIGHT}px`;
  node.style.height = `${ROW_HEIGHT}px`;
  node.classList.toggle("reviewed", reviewed.has(f));
  node.setAttribute("role", "option");
  node.setAttribute("aria-selected", index === selected);
  node.setAttribute("aria-posinset", index + 1);
  node.setAttribute("aria-setsize", listed.length);
  node.onclick = onSingleClick(() => select(index));
  return node;
}

function nothingFound() {
  const none = data.accepted ? "No new findings" : "No findings";
  return coverage.whole ? `${none}.` : `${none} in the code that was analysed. See Coverage.`;
}

function drawRows() {
  const { scrollTop, clientHeight } = byId("list");
  const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const last = Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
  fill(byId("rows"), [
    listed.slice(first, last).map((f, i) => row(f, first + i)),
    !listed.length &&
      element("p.empty", data.findings.length ? "No finding matches the filters." : nothingFound()),
  ]);
}

const nearestRow = (index) => Math.max(0, Math.min(index, listed.length - 1));

// On a narrow screen, a finding that the address names takes the list's place.
function drawSelection() {
  byId("findings").classList.toggle("reading", chosen("id") !== "");
  const list = byId("list");
  const top = selected * ROW_HEIGHT;
  const nearest = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
  // A step moves the list as little as it can. After a jump, the edge of the
  // screen is the last place where the reader looks.
  const isJump = Math.abs(nearest - list.scrollTop) > ROW_HEIGHT;
  list.scrollTop = isJump ? top - (list.clientHeight - ROW_HEIGHT) / 2 : nearest;
  if (listed[selected]) list.setAttribute("aria-activedescendant", `row-${selected}`);
  else list.removeAttribute("aria-activedescendant");
  drawRows();
  drawDetail(listed[selected]);
}

function select(index, gesture) {
  if (!listed.length) return;
  selected = nearestRow(index);
  choose("id", listed[selected].id);
  saveChoice(gesture);
  keepingFocus(drawSelection, focusHome);
}

// `row` is selected unless the address names a finding.
function drawList(found, row) {
  listed = found;
  byId("rows").style.height = `${found.length * ROW_HEIGHT}px`;
  const id = chosen("id");
  selected = id ? found.findIndex((f) => f.id === id) : nearestRow(row);
  drawSelection();
}
