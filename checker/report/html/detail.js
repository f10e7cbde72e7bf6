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

const riskBadge = (risk) => withAttributes(badge(risk), { title: data.risks[risk] });
const findingBadge = (f) => (f.fixed ? badge("complete", "fixed") : riskBadge(f.risk));

const riskWords = (risk) => (risk === "certain" ? risk : `${risk} risk`);

function whyRisk({ risk, reason }) {
  const question = element("strong", `Why ${riskWords(risk)}: `);
  return [question, reason ? [prose(reason), "."] : data.risks[risk]];
}

// A line breaks between the `parts` of a command, and not inside one.
const commandBox = (parts) => [
  element(
    "div.command",
    element("code", parts.map((part) => [element("span", part), " "])),
    copyButton("Copy", parts.join(" ")),
  ),
  element(
    "p.aside.caveat",
    prose("Run it where this report was made. Add any '-p', '--exclude', '--baseline' and compiler flags of that run."),
  ),
];

function fixCommand(action, ...options) {
  const level = data.run.wholeProgram ? ["--whole-program"] : [];
  return commandBox(command([action, ...level, ...options]));
}

// What to do about some findings that are in one of FIX_STATES. An audit plans
// one round, so only a trial can promise what --whole-program does.
function fixAdvice(findings) {
  const say = (...text) => element("p.aside", prose(text.join(" ")));
  const trust = "It takes your word that these paths hold every user of the code.";
  switch (findings[0].state) {
    case "fixable":
      return findings.some((f) => f.unsafe)
        ? [say("This makes the change, although it is unsafe:"), fixCommand("--fix", "--unsafe-fixes")]
        : [say("This makes the change, and the report's other safe fixes:"), fixCommand("--fix")];
    case "wholeProgram":
      return data.afterFix?.wholeProgramFinishes
        ? [say("This finishes the repair.", trust), fixCommand("--fix", "--whole-program")]
        : [
            say(
              "A signature, member or kernel that other code may use is in the way, and more may lie behind it.",
              "This shows what can be fixed if those may change, and why the rest cannot.",
              trust,
            ),
            fixCommand("--diff", "--whole-program"),
          ];
    case "unsafe":
      return [
        say(
          "The only fix is unsafe: it may change what a working program does, or repair only part of a buffer.",
          "This shows it, and with '--fix' in place of '--diff' makes it.",
        ),
        fixCommand("--diff", "--unsafe-fixes"),
      ];
    case "leftAlone":
      return say("'--fix' leaves this alone, as no run shows its buffer to break. Audit without runs to see its fix.");
    case "none":
      return say("alloclint has no fix for this, so it takes an edit of your own.");
    default:
      return null;
  }
}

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
  const hasFix = "fix" in f;
  const others = hasFix ? data.findings.filter((other) => other.fix === f.fix).length - 1 : 0;
  return [
    element("h3", f.fixed ? "What was changed" : "The fix"),
    hasFix && diff(data.fixes[f.fix]),
    others > 0 && element("p.aside", `It also ${f.fixed ? "fixed" : "fixes"} ${counted(others, "other finding")}.`),
    element("div.advice", fixAdvice([f])),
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
  const limit = !f.fixed && limitById.get(f.limit);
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
      findingBadge(f),
      element("h2", placeName(f)),
      element("div.buttons", copyButton("Copy place", placeName(f)), mark),
    ),
    element("p.message", f.fixed && "Before the fix: ", prose(f.message)),
    !f.fixed && element("p.aside.why", whyRisk(f)),
    !f.fixed && !f.enforced && element("p.aside", "The baseline is older than this check, so this does not fail the run."),
    element(
      "dl",
      !f.fixed && fact("Breaks at", f.breaksAt),
      limit && fact("Limit", button("button.link.to-limit", toLimit, prose(limit.text))),
      fact("Function", f.function),
      fact("Check", f.check),
    ),
    excerpt(f),
    measuredSection(f),
    fixSection(f),
    noteSection("fix" in f ? "Why it is unsafe" : "What is in the way", "ul.notes", notes("obstacle")),
    noteSection("Where the value goes", "ol.path", notes("step", "size")),
    noteSection("Notes", "ul.notes", notes("advice")),
    element("h3", "About this check"),
    element("p.aside", prose(data.checks[f.check])),
  ]);
}
