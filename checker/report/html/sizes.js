// The form where the reader types sizes for a program's inputs. The command
// below it carries every value that the form shows, so that the two agree.

const FIRST_FIELDS = 5;

// As with --assume, a size goes to every input of that name.
const SIZE_PREFIX = "size.";
const typedSize = (name) => chosen(SIZE_PREFIX + name).trim();

function forgetSizes() {
  for (const key of [...state.keys()]) if (key.startsWith(SIZE_PREFIX)) choose(key);
}

const qualifies = (long, short) => long.endsWith(`::${short}`);

// What the run assumed for a name, or else the default that its inputs share.
function givenSize(name, inputs) {
  const assumed = data.run.assumptions.findLast((each) => each.name === name);
  if (assumed) return { value: assumed.value, isAssumed: true, note: assumed.note };
  // Only the analysis knows whether 'Config::n' and 'n' are one input.
  if (data.run.assumptions.some((each) => qualifies(each.name, name) || qualifies(name, each.name)))
    return { value: null, note: "may be assumed" };
  if (inputs.some((input) => input.default !== inputs[0].default)) return { value: null, note: "defaults vary" };
  return { value: inputs[0].default, note: inputs[0].default === null ? "no default" : "default" };
}

// One field for each name, in the order of the limits.
for (const program of data.programs)
  program.fields = [...groupBy(program.inputs, (input) => input.name)].map(([name, inputs], index) => {
    const field = { name, inputs, index, given: givenSize(name, inputs) };
    for (const input of inputs) input.field = field;
    return field;
  });

function fieldSize({ name, given }) {
  const text = typedSize(name) || given.value;
  return text === null ? null : parseSize(text);
}

const outcomeOf = (limit) => tryLimit(limit, (input) => fieldSize(input.field));
const isTrying = (program) => program.fields.some(({ name, given }) => typedSize(name) || given.isAssumed);

// The chart needs some GPU to compare with, even if the run named none. Measured
// limits were judged against one, and both charts must show the same.
const GIVEN_DEVICE_BYTES = data.run.deviceBytes || data.programs.find((p) => p.gpuBytes)?.gpuBytes || 80 * GIB;
const deviceBytes = () => parseByteSize(chosen("gpu")) ?? GIVEN_DEVICE_BYTES;

function textField(id, key, name, about, placeholder, parse) {
  const box = withAttributes(element("input"), { id, placeholder, autocomplete: "off" });
  const check = () => box.setAttribute("aria-invalid", box.value.trim() !== "" && parse(box.value) === null);
  box.value = chosen(key);
  box.oninput = () => {
    check();
    choose(key, box.value);
    saveChoice(id);
    drawOutcomes();
  };
  check();
  return element("label.field", element("span.name", name), box, element("span.about", about));
}

function sizeField({ name, inputs, index, given }) {
  const first = inputs.find((input) => input.origin) ?? inputs[0];
  const about = [
    first.origin,
    first.file && `${first.file}:${first.line}`,
    inputs.length > 1 && `and ${counted(inputs.length - 1, "other place")}`,
  ];
  return textField(
    `size-${index}`,
    SIZE_PREFIX + name,
    element("code", name),
    about.filter(Boolean).join(", "),
    given.value === null ? given.note : `${number(BigInt(given.value))} (${given.note})`,
    parseSize,
  );
}

// Beyond the first few, a field shows if it was typed in or its limit is unfolded.
function sizeForm(program) {
  const { fields } = program;
  const unfolded = openLimit()?.inputs.map((input) => input.field) ?? [];
  const isShown = (field) =>
    chosen("inputs") || field.index < FIRST_FIELDS || typedSize(field.name) || unfolded.includes(field);
  const folded = fields.filter((field) => !isShown(field));
  const showAll = () => {
    choose("inputs", "all");
    update();
    byId(`size-${folded[0].index}`).focus();
  };
  const gpu = byteSize(GIVEN_DEVICE_BYTES);
  return withAttributes(
    element(
      "section.card",
      element("h3", "Will my size work?"),
      element(
        "div.fields",
        fields.filter(isShown).map(sizeField),
        folded.length > 0 && button("button.link.more", showAll, counted(folded.length, "more input")),
      ),
      textField("gpu", "gpu", "GPU memory", "marked in the chart", gpu, parseByteSize),
      withAttributes(element("div"), { id: "answer", role: "status" }),
    ),
    { id: "sizes" },
  );
}

// A qualified name comes after the plain one that would bind its input too.
function verdictCommand({ fields }) {
  const depth = ({ name }) => name.split("::").length;
  const assumed = fields
    .filter((field) => typedSize(field.name) || (field.given.value !== null && !field.given.isAssumed))
    .sort((a, b) => depth(a) - depth(b))
    .map((field) => ({ name: field.name, word: `${field.inputs[0].word}=${fieldSize(field)}` }));
  return command([], assumed, deviceBytes());
}

// Formulas can show that a limit is crossed, but never that a program works.
function answer(program) {
  const say = (tone, ...text) => element(`p.callout.${tone}`, text);
  const hint = (text) => element("p.aside", prose(text));
  const wrong = program.fields.find(({ name }) => typedSize(name) && parseSize(typedSize(name)) === null);
  if (wrong) return say("failed", element("code", wrong.name), " needs a whole number, such as 46592, 1M or 2^31.");
  if (chosen("gpu").trim() && parseByteSize(chosen("gpu")) === null)
    return say("failed", "The GPU's memory needs a size, such as 24GiB.");
  if (!program.fields.length) return hint("No input was traced to these limits, so compare them with your buffers.");
  if (!isTrying(program)) return hint("Type a size to see which limits it crosses.");

  const counts = tally(program.limits, (limit) => outcomeOf(limit).outcome);
  const [crossed, unknown] = ["crossed", "unknown"].map((outcome) => counts.get(outcome) ?? 0);
  const all = program.limits.length;
  return [
    unknown === all
      ? say("neutral", element("strong", "No limit can be told from these sizes."))
      : say(
          crossed ? "failed" : "neutral",
          element("strong", `These sizes cross ${number(crossed)} of ${counted(all, "limit")}.`),
          unknown > 0 && ` ${number(unknown)} cannot be told from them.`,
        ),
    data.run.assumptions.length > 0 && hint("This report leaves out the limits that its own assumptions stay within."),
    hint("This command gives the verdict:"),
    commandBox(verdictCommand(program)),
  ];
}
