// The first view: how large one program can go, and the first limits to break.

const FIRST_LIMITS = 5;

const currentProgram = () =>
  data.programs.find((program) => program.key === chosen("program")) ??
  limitById.get(chosen("open"))?.program ??
  data.programs[0];

const openLimit = () => currentProgram()?.limits.find((limit) => limit.id === chosen("open"));
const openRow = () => byId(`limit-${openLimit()?.index}`);

// `limit` is the one to unfold, if any.
function showProgram(program, limit) {
  if (program !== currentProgram()) forgetSizes();
  choose("program", program.key);
  choose("open", limit?.id);
  choose("every");
  choose("inputs");
  show("limits");
  byId("limits").scrollTop = 0;
  const target = openRow() ?? byId("program");
  target?.focus();
  target?.scrollIntoView({ block: "center" });
}

function showFindings(limit, finding) {
  clearFilters();
  choose("limit", limit.id);
  choose("id", finding?.id);
  show("findings");
}

function programMenu(program) {
  const label = ({ name, main }) => (main ? `${name} (${main})` : name);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sorted = [...data.programs].sort((a, b) => compare(label(a), label(b)));
  const menu = withAttributes(element("select", sorted.map((p) => element("option", label(p)))), { id: "program" });
  menu.selectedIndex = sorted.indexOf(program);
  menu.onchange = () => showProgram(sorted[menu.selectedIndex]);
  return element("label.program", element("span.aside", counted(sorted.length, "program")), menu);
}

function headlineCard({ headline, doubt, limits: [first] }) {
  // A measured headline is no proof, even where its limit has one.
  const isProved = first.proved && !isSeenToBreak(first);
  const tone = first.measured?.outcome === "overflowed" ? "failed" : isProved ? "complete" : "neutral";
  return element(
    `section.card.first.${tone}`,
    element("h3", "How large can it go?"),
    element("h2", headline),
    runNotes(),
    !isProved && element("p.soonest", element("strong", "The first limit: "), prose(first.text)),
    isSeenToBreak(first) && growthChart(first),
    doubt !== "" && element("p.aside.doubt", "No size is proved to work, because of ", prose(doubt), "."),
  );
}

function limitDetail(limit) {
  const MOST_FINDINGS = 6;
  const MOST_CHANGES = 12;
  const { findings } = limit;
  const left = findings.filter((f) => !f.fixed);
  const id = element("p.aside", "Limit ", element("code", limit.id));
  if (!left.length) return element("div.unfolded", element("p.aside", "No finding is left for it."), id);
  const groups = new Set(left.filter((f) => "fix" in f).map((f) => f.fix));
  const changes = [...groups].flatMap((group) => data.fixes[group]);
  const item = (f) =>
    element(
      "li",
      findingBadge(f),
      button("button.link", () => showFindings(limit, f), `${f.file}:${f.line}`),
      element("code", f.expression),
      element("span.aside", fixState(f)),
    );
  const all = findings.length === 1 ? "Show the finding" : `Show all ${number(findings.length)} findings`;
  // A buffer is repaired whole, so the hardest finding decides what it takes.
  const states = groupBy(left, (f) => f.state);
  const hardest = Object.keys(FIX_STATES).findLast((state) => states.has(state));
  return element(
    "div.unfolded",
    element("p.aside", whyRisk(left[0])),
    limit.measured && growthChart(limit),
    element("ul.findings", findings.slice(0, MOST_FINDINGS).map(item)),
    button("button.action.to-findings", () => showFindings(limit), all),
    element("h3", "The fix"),
    diff(changes.slice(0, MOST_CHANGES)),
    changes.length > MOST_CHANGES &&
      element("p.aside", `The findings show ${counted(changes.length - MOST_CHANGES, "more change")}.`),
    states.size > 1 && element("p.aside", `For ${counted(states.get(hardest).length, "finding")} of these:`),
    fixAdvice(states.get(hardest)),
    id,
  );
}

function outcomeText(limit) {
  const { outcome, missing, value } = outcomeOf(limit);
  if (outcome === "crossed") return [badge("failed", "crossed"), `your sizes give ${number(value)}`];
  if (outcome === "clear") return [badge("neutral", "not crossed"), `your sizes give ${number(value)}`];
  const names = missing.map((input) => input.name).join(", ");
  return names && limit.postfix.length ? `needs a size for ${names}` : "only the command can tell";
}

function limitRow(limit, scale, isTried) {
  const isOpen = limit === openLimit();
  const toggle = () => {
    choose("program", limit.program.key);
    choose("open", isOpen ? "" : limit.id);
    update();
  };
  // The track of a measured limit ends where the runs put it, which is no proof.
  const isProved = limit.proved && !limit.measured;
  const head = button(
    "button.limit",
    toggle,
    element("span.rank", limit.index + 1),
    element(
      "span.what",
      element("span.text", prose(limit.text)),
      limit.measured && element("span.measured", measuredWords(limit.measured)),
      element("span.about", limit.risk && badge(limit.risk, riskWords(limit.risk)), element("span", limit.summary)),
      element("span.outcome", isTried && outcomeText(limit)),
    ),
    element(`span.track.${limit.risk ?? "neutral"}${isProved ? ".proved" : ""}`, track(limit, scale)),
  );
  withAttributes(head, { id: `limit-${limit.index}`, "aria-expanded": isOpen });
  return element("li", head, isOpen && limitDetail(limit));
}

function axisSwitch(limits) {
  const axisButton = (name) => {
    const pick = () => {
      choose("axis", name);
      update();
    };
    return withAttributes(button("button", pick, AXES[name].title), {
      id: `axis-${name}`,
      "aria-pressed": AXES[name] === chosenAxis(limits),
    });
  };
  const names = usefulAxes(limits);
  return names.length > 1 && element("div.switch", names.map(axisButton));
}

// The limits that the sizes cross come first. Among those, and among the rest,
// a library's are listed under their entry points.
function chart(program) {
  const all = program.limits;
  const isTried = isTrying(program);
  const crossed = new Set(isTried ? all.filter((limit) => outcomeOf(limit).outcome === "crossed") : []);
  const ordered = [...crossed, ...all.filter((limit) => !crossed.has(limit))];
  const open = openLimit();
  const shown = ordered.filter((limit, place) => chosen("every") || place < FIRST_LIMITS || limit === open);
  const scale = scaleFor(shown, chosenAxis(all));
  const underEntryPoints = (limits) =>
    [...groupBy(limits, (limit) => limit.entryPoint)].map(([entryPoint, own]) => [
      all.some((limit) => limit.entryPoint) && element("h4", entryPoint ? element("code", entryPoint) : "Elsewhere"),
      element("ol", own.map((limit) => limitRow(limit, scale, isTried))),
    ]);
  const showEvery = () => {
    choose("every", "limit");
    update();
    byId(`limit-${ordered.find((limit) => !shown.includes(limit)).index}`).focus();
  };
  const order = crossed.size ? "those that your sizes cross on top" : "the first to break on top";
  return [
    element("div.heading", element("h3", `${counted(all.length, "limit")}, ${order}`), axisSwitch(all)),
    element(
      "div.scale",
      element("p.aside", `${scale.axis.explanation} Select one for its findings and its fix.`),
      withAttributes(element("div", ruler(scale)), { id: "ruler" }),
    ),
    [...groupBy(shown, (limit) => crossed.has(limit)).values()].map(underEntryPoints),
    shown.length < all.length && button("button.action.more", showEvery, `Show all ${number(all.length)} limits`),
    element(
      "div.legend",
      RISKS.filter((risk) => shown.some((limit) => limit.risk === risk)).map((risk) =>
        element("div", badge(risk, riskWords(risk)), data.risks[risk]),
      ),
    ),
  ];
}

function programTable() {
  return element(
    "section.programs",
    element("h3", "What breaks first in each program"),
    table(["Program", "Risk", "First limit", "#Limits"], data.programs, (program) => {
      const [first] = program.limits;
      return [
        element("td.name", button("button.link", () => showProgram(program), program.headline)),
        element("td", first.risk && riskBadge(first.risk)),
        element("td.name", prose(first.text)),
        numeric(program.limits.length),
      ];
    }),
  );
}

// Redraws what depends on the form, and leaves the form as it is being typed in.
function drawOutcomes() {
  const program = currentProgram();
  fill(byId("chart"), chart(program));
  fill(byId("answer"), [answer(program)]);
}

function verdictNotes() {
  const TONES = { works: "complete", unknown: "partial" };
  return data.verdicts.map(({ outcome, headline, details }) =>
    element(`p.callout.${TONES[outcome] ?? "failed"}`, element("strong", headline), ` ${details.join(" ")}`),
  );
}

// What is left comes from the ledger, so it may be more than the findings.
function afterFixNote({ left, entries, outlook }) {
  const fixed = data.findings.length - findingsLeft.length;
  return element(
    `div.callout.after-fix.${left ? "partial" : "complete"}`,
    element("strong", `After --fix: ${number(fixed)} fixed, ${number(left)} left.`),
    outlook.map((sentence) => element("div", prose(sentence))),
    entries.length > 0 &&
      element(
        "details",
        element("summary", `Not proved to fit, though no finding: ${number(entries.length)}`),
        element("ul", entries.map((entry) => element("li", prose(entry)))),
      ),
  );
}

function drawLimits() {
  const program = currentProgram();
  const notes = [data.afterFix && afterFixNote(data.afterFix), verdictNotes()];
  const others = findingsLeft.filter((f) => !limitById.has(f.limit)).length;
  const rest = others > 0 && [
    element(
      "p.aside",
      `${counted(others, "finding")} ${others === 1 ? "has" : "have"} no limit. `,
      button("button.link", () => show("findings"), "Show all findings"),
    ),
  ];
  if (!program)
    return fill(byId("limits"), [notes, runNotes(), rest, !data.findings.length && element("p.empty", nothingFound())]);

  const isGone = chosen("open") && !limitById.has(chosen("open"));
  fill(byId("limits"), [
    notes,
    isGone && element("p.callout.partial", "The limit that this link names is no longer in the report."),
    data.programs.length > 1 && programMenu(program),
    element(
      "div.overview",
      headlineCard(program),
      sizeForm(program),
      withAttributes(element("section.card.chart"), { id: "chart" }),
    ),
    rest,
    data.programs.length > 1 && programTable(),
  ]);
  drawOutcomes();
}
