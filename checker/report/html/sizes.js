// The form where the reader types sizes for a program's inputs.

// As with --assume, a size goes to every input of that name.
const sizeKey = (input) => `size.${input.name}`;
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

// `inputs` have one name.
function sizeField(inputs, index) {
  const first = inputs.find((input) => input.origin !== "origin unknown") ?? inputs[0];
  const about = [
    first.origin,
    first.file && `${first.file}:${first.line}`,
    inputs.length > 1 && `and ${counted(inputs.length - 1, "other place")}`,
  ];
  const given = [...new Set(inputs.map(givenSize))];
  let placeholder = given.length > 1 ? "defaults vary" : "no default";
  if (given.length === 1 && given[0] !== null)
    placeholder = `${number(BigInt(given[0]))} (${first.assumed ? "assumed" : "default"})`;
  return field(
    `size-${index}`,
    sizeKey(first),
    element("code", first.name),
    about.filter(Boolean).join(", "),
    placeholder,
    (text) => parseSize(text) !== null,
  );
}

// Has a field for each name among the inputs of `limits`.
function sizeForm(limits) {
  const byName = groupBy(new Set(limits.flatMap((limit) => limit.inputs)), (input) => input.name);
  const gib = Number((GIVEN_DEVICE_BYTES / GIB).toFixed(1));
  return withAttributes(
    element(
      "section.card",
      element("h3", "Will my size work?"),
      element("div.fields", [...byName.values()].map(sizeField)),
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
