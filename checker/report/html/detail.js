// One finding in full: its code, its limit, its fix and the path of the value.

// A line is a string, or three of them with the middle one marked.
function codeLine(kind, label, line) {
  const text = Array.isArray(line) ? [line[0], element("mark", line[1]), line[2]] : line;
  return element(`div.${kind}`, element("span.gutter", label), element("span.source", text));
}

const codeBlock = (lines) => element("div.code", lines);

function excerpt(place) {
  if (!place.code) return null;
  return codeBlock(
    place.code.map((line, i) =>
      codeLine(Array.isArray(line) ? "hit" : "plain", place.first + i, line),
    ),
  );
}

const diff = (changes) =>
  changes.map((change) => [
    element("div.place", `${change.file}:${change.line}`),
    codeBlock([
      change.old.map((line) => codeLine("removed", "-", line)),
      change.new.map((line) => codeLine("added", "+", line)),
    ]),
  ]);

const placeName = (place) => `${place.file}:${place.line}:${place.column}`;
const riskBadge = (risk) => withAttributes(badge(risk), { title: data.risks[risk] });

const riskWords = (risk) => (risk === "certain" ? risk : `${risk} risk`);

function whyRisk({ risk, reason }) {
  const question = element("strong", `Why ${riskWords(risk)}: `);
  return [question, reason ? [prose(reason), "."] : data.risks[risk]];
}

const wholeProgramAdvice = () =>
  element(
    "p.aside",
    prose(
      "'alloclint --fix --whole-program' also fixes what needs a change to a signature, " +
        "member or kernel. Give it every file that uses this code. With '--diff' in place of " +
        "'--fix', it only shows the changes.",
    ),
  );

function noteItem(note) {
  return element(
    `li.${note.kind}`,
    element("div", prose(note.message.replace(/^no fix: /, ""))),
    note.line > 0 && element("div.place", placeName(note)),
    excerpt(note),
  );
}

function noteSection(title, list, notes) {
  return notes.length > 0 && [element("h3", title), element(list, notes.map(noteItem))];
}

function fixSection(f) {
  if (!("fix" in f)) return f.needsWholeProgram && [element("h3", "Fixable"), wholeProgramAdvice()];
  const others = data.findings.filter((other) => other.fix === f.fix).length - 1;
  return [
    element("h3", f.fixed ? "Fixed" : "Fixable"),
    element(
      "p.aside",
      prose(`'${FIX_COMMAND}' ${f.fixed ? "made" : "makes"} this change.`),
      others > 0 && ` It also fixes ${counted(others, "other finding")}.`,
    ),
    diff(data.fixes[f.fix]),
  ];
}

function backButton() {
  const back = () => {
    choose("id");
    update(selected);
  };
  return withAttributes(button("button.link", back, "\u2190 Findings"), { id: "back" });
}

// For a link whose finding is not in the list.
function drawAbsence(id) {
  const reveal = () => {
    clearFilters();
    update();
  };
  const explanation = data.findings.some((f) => f.id === id)
    ? ["The filters hide the finding that this link names. ", button("button.link", reveal, "Show it")]
    : "The finding that this link names is gone from this report. It was fixed, accepted " +
      "in the baseline, or its file, function or expression changed.";
  fill(byId("detail"), [backButton(), element("p.callout.partial", explanation)]);
}

function drawDetail(f) {
  const panel = byId("detail");
  if (panel.dataset.finding !== f?.id) panel.scrollTop = 0;
  panel.dataset.finding = f?.id;
  if (!f) return chosen("id") ? drawAbsence(chosen("id")) : fill(panel, []);
  const notes = (...kinds) => f.notes.filter((note) => kinds.includes(note.kind));
  const fact = (name, value) => value !== "" && element("div", element("dt", name), element("dd", value));
  const help = data.checks[f.check];
  const limit = limitById.get(f.limit);
  const done = reviewed.has(f);
  const mark = withAttributes(
    button("button.action", toggleReviewed, done ? "Reviewed" : "Mark reviewed"),
    { id: "review", "aria-pressed": done },
  );
  const toLimit = () => showProgram(limit.program, limit);
  fill(panel, [
    backButton(),
    element(
      "div.title",
      riskBadge(f.risk),
      element("h2", placeName(f)),
      element("div.buttons", copyButton("Copy place", placeName(f)), mark),
    ),
    element("p.message", prose(f.message)),
    element("p.aside.why", whyRisk(f)),
    !f.enforced && element("p.aside", "The baseline is older than this check, so this does not fail the run."),
    element(
      "dl",
      fact("Breaks at", f.breaksAt),
      limit && fact("Limit", button("button.link.to-limit", toLimit, limit.condition)),
      fact("Function", f.function),
      fact("Check", f.check),
    ),
    excerpt(f),
    fixSection(f),
    noteSection(f.needsWholeProgram ? "Why not with --fix alone" : "Why it is not fixable", "ul.notes", notes("obstacle")),
    noteSection("Where the value goes", "ol.path", notes("step", "size")),
    noteSection("Notes", "ul.notes", notes("advice")),
    element("h3", "About this check"),
    element("p.aside", prose(`${help.description} ${help.remedy}`)),
  ]);
}
