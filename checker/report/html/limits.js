// The first view: one program's limits, with the first to break on top.

const FIRST_LIMITS = 40;

const currentProgram = () =>
  data.programs.find((program) => program.key === chosen("program")) ??
  limitById.get(chosen("open"))?.program ??
  data.programs[0];

function shownLimits(program) {
  const open = program.limits.findIndex((limit) => limit.id === chosen("open"));
  return program.limits.slice(0, chosen("every") ? Infinity : Math.max(FIRST_LIMITS, open + 1));
}

// `limit` is the one to unfold, if any.
function showProgram(program, limit) {
  choose("program", program.key);
  choose("open", limit?.id);
  choose("every");
  show("limits");
  byId("limits").scrollTop = 0;
  const target = limit ? byId(`limit-${program.limits.indexOf(limit)}`) : byId("program");
  target?.focus();
  target?.scrollIntoView({ block: "center" });
}

function showFindings(limit, finding) {
  clearFilters();
  choose("limit", limit.id);
  choose("id", finding?.id);
  show("findings");
}

function programTitle(program) {
  const where = element("span.aside", program.main || "code that no main() reaches");
  if (data.programs.length === 1) return element("div.program", element("h2", program.name), where);
  const menu = withAttributes(
    element("select", data.programs.map((p) => element("option", p.name))),
    { id: "program", "aria-label": "Program" },
  );
  menu.selectedIndex = data.programs.indexOf(program);
  menu.onchange = () => showProgram(data.programs[menu.selectedIndex]);
  const position = `program ${menu.selectedIndex + 1} of ${number(data.programs.length)}`;
  return element("div.program", menu, where, element("span.aside.position", position));
}

function firstLimitCard([limit]) {
  const fact = (value, label) => element("div", element("strong", value), element("span", label));
  const [, findings, fixable] = /^(.*?), (.*)$/.exec(limit.summary);
  return element(
    `section.card.first.${limit.risk}`,
    element("h3", "What breaks first"),
    element("p.condition", element("code", limit.condition)),
    element(
      "div.facts",
      AXES.input.at(limit) > 0 && fact(largestSize(limit), limit.proved ? "is the most that works" : "is the most that this limit allows"),
      bytesAt(limit) > 0 &&
        fact(
          byteSize(bytesAt(limit)),
          isOnDevice(limit) ? "or more is then on the GPU" : "is then in one buffer",
        ),
      fact(findings, fixable),
    ),
  );
}

function limitDetail(limit) {
  const MOST_FINDINGS = 6;
  const MOST_CHANGES = 12;
  const { findings } = limit;
  const groups = new Set(findings.filter((f) => "fix" in f).map((f) => f.fix));
  const changes = [...groups].flatMap((group) => data.fixes[group]);
  const item = (f) =>
    element(
      "li",
      riskBadge(f.risk),
      button("button.link", () => showFindings(limit, f), `${f.file}:${f.line}`),
      element("code", f.expression),
      element("span.aside", fixState(f)),
    );
  const all = findings.length === 1 ? "Show the finding" : `Show all ${number(findings.length)} findings`;
  return element(
    "div.unfolded",
    element("p.aside", whyRisk(findings[0])),
    element("ul.findings", findings.slice(0, MOST_FINDINGS).map(item)),
    button("button.action", () => showFindings(limit), all),
    changes.length > 0 && [
      element("h3", findings.some((f) => f.fixed) ? "What was fixed" : "The fix"),
      diff(changes.slice(0, MOST_CHANGES)),
      changes.length > MOST_CHANGES &&
        element("p.aside", `The findings show ${counted(changes.length - MOST_CHANGES, "more change")}.`),
    ],
    findings.some((f) => f.needsWholeProgram) && wholeProgramAdvice(),
  );
}

function limitRow(limit, index) {
  const isOpen = limit.id === chosen("open");
  const toggle = () => {
    choose("open", isOpen ? "" : limit.id);
    update();
  };
  const head = button(
    "button.limit",
    toggle,
    element("span.rank", index + 1),
    element(
      "span.what",
      element("code.condition", limit.condition),
      element(
        "span.about",
        badge(limit.risk, riskWords(limit.risk)),
        AXES.input.at(limit) > 0 && element("span", stillWorks(limit)),
        element("span", limit.summary),
      ),
      element("span.outcome"),
    ),
    element(`span.track.${limit.risk}`),
  );
  withAttributes(head, { id: `limit-${index}`, "aria-expanded": isOpen });
  return element("li", head, isOpen && limitDetail(limit));
}

function chartCard(program, limits) {
  const current = chosenAxis(limits);
  const axisButton = ([name, axis]) => {
    const pick = () => {
      choose("axis", name);
      update();
    };
    return withAttributes(button("button", pick, axis.title), {
      id: `axis-${name}`,
      "aria-pressed": axis === current,
    });
  };
  const showEvery = () => {
    choose("every", "limit");
    update();
    byId(`limit-${limits.length}`).focus();
  };
  return element(
    "section.card.chart",
    element(
      "div.heading",
      element("h3", `${counted(program.limits.length, "limit")}, in the order that they break`),
      element("div.switch", Object.entries(AXES).map(axisButton)),
    ),
    element(
      "div.scale",
      element("p.aside", `${current.explanation} Select one for its findings and its fix.`),
      withAttributes(element("div"), { id: "ruler" }),
    ),
    element("ol", limits.map(limitRow)),
    limits.length < program.limits.length &&
      button("button.action", showEvery, `Show all ${number(program.limits.length)}`),
    element(
      "div.legend",
      RISKS.filter((risk) => limits.some((limit) => limit.risk === risk)).map((risk) =>
        element("div", badge(risk, riskWords(risk)), data.risks[risk]),
      ),
    ),
  );
}

function programTable() {
  return element(
    "section.programs",
    element("h3", "What breaks first in each program"),
    table(["Program", "Risk", "Breaks when", "Still works", "#Limits"], data.programs, (program) => {
      const [first] = program.limits;
      return [
        element("td.name", button("button.link", () => showProgram(program), program.name)),
        element("td", riskBadge(first.risk)),
        element("td.name", element("code", first.condition)),
        element("td", AXES.input.at(first) > 0 ? largestSize(first) : "not known"),
        numeric(program.limits.length),
      ];
    }),
  );
}

function outcomeText(limit) {
  const { outcome, missing, value } = tryLimit(limit, sizeOf);
  if (outcome === "crossed") return [badge("failed", "crossed"), `your sizes give ${number(value)}`];
  if (outcome === "clear") return [badge("complete", "within"), `your sizes give ${number(value)}`];
  const names = missing.map((input) => input.name).join(", ");
  return names ? `needs a size for ${names}` : "only --assume can tell";
}

// Redraws what depends on the form, and leaves the form as it is being typed in.
function drawOutcomes() {
  const program = currentProgram();
  const limits = shownLimits(program);
  const scale = scaleFor(limits);
  const trying = isTrying(program);
  fill(byId("ruler"), ruler(scale));
  limits.forEach((limit, index) => {
    const row = byId(`limit-${index}`);
    fill(row.querySelector(".track"), track(limit, scale));
    fill(row.querySelector(".outcome"), trying ? [outcomeText(limit)] : []);
  });
  drawAnswer(program);
}

function verdictNotes() {
  const TONES = { works: "complete", unknown: "partial" };
  return data.verdicts.map(({ outcome, headline, details }) =>
    element(`p.callout.${TONES[outcome] ?? "failed"}`, element("strong", headline), ` ${details.join(" ")}`),
  );
}

function drawLimits() {
  const program = currentProgram();
  const others = data.findings.filter((f) => !limitById.has(f.limit)).length;
  const rest = others > 0 && [
    element(
      "p.aside",
      `${counted(others, "finding")} ${others === 1 ? "has" : "have"} no limit. `,
      button("button.link", () => show("findings"), "Show all findings"),
    ),
  ];
  if (!program)
    return fill(byId("limits"), [verdictNotes(), rest || element("p.empty", nothingFound())]);

  const limits = shownLimits(program);
  const isGone = chosen("open") && !limitById.has(chosen("open"));
  fill(byId("limits"), [
    verdictNotes(),
    isGone && element("p.callout.partial", "The limit that this link names is no longer in the report."),
    programTitle(program),
    element("div.overview", firstLimitCard(limits), sizeForm(limits), chartCard(program, limits)),
    rest,
    data.programs.length > 1 && programTable(),
  ]);
  drawOutcomes();
}
