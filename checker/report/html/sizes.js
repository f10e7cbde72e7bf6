// The form where the reader types sizes for a program's inputs.

// A name alone may stand for several inputs.
const sizeKey = (input) => `${input.name}@${input.file}:${input.line}`;
const typedSize = (input) => chosen(sizeKey(input));
const givenSize = (input) => input.assumed ?? input.default;

// What was typed, or else what the run assumed, or else the default.
function sizeOf(input) {
  const text = typedSize(input).trim() || givenSize(input);
  return text === null ? null : parseSize(text);
}

const isTrying = (program) =>
  program.inputs.some((input) => typedSize(input).trim() || input.assumed !== null);

const GIB = 2 ** 30;
// The chart needs some GPU to compare with, even if the run named none.
const GIVEN_DEVICE_BYTES = data.deviceBytes || 80 * GIB;

function deviceBytes() {
  const typed = Number(chosen("gpu")) * GIB;
  return typed >= 1024 && typed < 2 ** 63 ? typed : GIVEN_DEVICE_BYTES;
}

function field(id, key, name, about, placeholder, isValid) {
  const box = withAttributes(element("input"), { id, placeholder, autocomplete: "off" });
  const check = () => box.setAttribute("aria-invalid", box.value.trim() !== "" && !isValid(box.value));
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

function sizeField(input, index) {
  const about = [input.origin, input.file && `${input.file}:${input.line}`].filter(Boolean);
  const given = givenSize(input);
  return field(
    `size-${index}`,
    sizeKey(input),
    element("code", input.name),
    about.join(", "),
    given === null ? "no default" : `${number(BigInt(given))} (${input.assumed ? "assumed" : "default"})`,
    (text) => parseSize(text) !== null,
  );
}

// Has a field for each input of `limits`.
function sizeForm(program, limits) {
  const used = new Set(limits.flatMap((limit) => limit.inputs));
  const gib = Number((GIVEN_DEVICE_BYTES / GIB).toFixed(1));
  return withAttributes(
    element(
      "section.card",
      element("h3", "Will my size work?"),
      element("div.fields", program.inputs.map((input, i) => used.has(input) && sizeField(input, i))),
      field("gpu", "gpu", "GPU memory", "in GiB, marked in the chart", gib, (text) => text > 0),
      withAttributes(element("div"), { id: "answer", role: "status" }),
    ),
    { id: "sizes" },
  );
}

function drawAnswer(program) {
  const typed = program.inputs.filter((input) => typedSize(input).trim());
  const wrong = typed.find((input) => sizeOf(input) === null);
  const say = (tone, ...text) => element(`p.callout.${tone}`, text);
  if (wrong)
    return fill(byId("answer"), [
      say("failed", element("code", wrong.name), " needs a whole number, such as 46592 or 2^31."),
    ]);
  if (!isTrying(program))
    return fill(byId("answer"), [element("p.aside", "Type a size to see which limits it crosses.")]);

  const counts = tally(program.limits, (limit) => tryLimit(limit, sizeOf).outcome);
  const [crossed, clear, unknown] = ["crossed", "clear", "unknown"].map((o) => counts.get(o) ?? 0);
  const all = counted(program.limits.length, "limit");
  const rest = unknown > 0 && ` ${number(unknown)} cannot be told from these sizes.`;
  const assumptions = typed.map((input) => `--assume ${input.name}=${sizeOf(input)}`);
  const words = ["alloclint .", ...new Set(assumptions)];
  const command = element("code", words.map((word) => [element("span", word), " "]));
  fill(byId("answer"), [
    crossed
      ? say("failed", element("strong", `These sizes cross ${number(crossed)} of ${all}.`), rest)
      : say(
          unknown ? "partial" : "complete",
          element("strong", `These sizes stay within ${number(clear)} of ${all}.`),
          rest,
        ),
    typed.length > 0 && [
      element("p.aside", "For the GPU memory that they need, and a fix of just what they break:"),
      element("div.command", command, copyButton("Copy", words.join(" "))),
    ],
  ]);
}
