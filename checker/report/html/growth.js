// Draws how a measured limit's value grows with the size of a run, on two
// logarithmic axes. Only the curve is SVG, so that labels keep their size on a
// narrow screen. A point is [size, value, bytes], with 0 for what is not known.

// Powers of `base` that hold all `values`, and `spare` of a power above them.
function scaleOver(values, base, spare) {
  const power = (value) => Math.log2(value) / Math.log2(base);
  const powers = values.filter((value) => value > 0).map(power).sort(ascending);
  // A run has no size if it names no input and holds no memory.
  if (!powers.length) return { ticks: [], share: () => 0.5 };
  const low = Math.max(0, Math.floor(powers[0]));
  return logScale(base, low, Math.max(low + 1, Math.ceil(powers.at(-1) + spare)), (value) =>
    value > 0 ? Math.max(low, power(value)) : low,
  );
}

// The memory at `size`, between the two nearest points; 0 outside of them all.
function bytesBetween(points, size) {
  const known = points.filter(([at, , bytes]) => at > 0 && bytes > 0).sort(([a], [b]) => a - b);
  const [before, after] = [known.findLast(([at]) => at <= size), known.find(([at]) => at >= size)];
  if (!before || !after) return 0;
  const part = Math.log(size / before[0]) / Math.log(after[0] / before[0]) || 0;
  return before[2] * (after[2] / before[2]) ** part;
}

function raised(node, share) {
  node.style.setProperty("--up", `${100 * share}%`);
  return node;
}

function curve(points, across, up) {
  const svg = (tag, attributes) =>
    withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  const picture = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  const places = points.map(([size, value]) => [100 * across.share(size), 100 - 100 * up.share(value)]);
  picture.append(svg("polyline", { points: places.join(" ") }));
  return picture;
}

// The chart's numbers, for those who cannot see it or want them exactly.
function growthTable({ input, runs, most, breaksAt, fullAt, largest, deviceBytes }, gpuBytes) {
  const size = (at) => (!input ? "" : `${input} = ${number(at)}`);
  const rows = [
    ...runs.map(([at, value, bytes]) => ["Run", size(at), number(value), bytes]),
    breaksAt > 0 && ["Breaks past about", input && largest, number(BigInt(most)), deviceBytes],
    fullAt > 0 && ["GPU full at about", size(Number(fullAt.toPrecision(3))), "", gpuBytes],
  ];
  return table(["Point", "Input", "#Value", "#GPU memory"], rows.filter(Boolean), ([name, at, value, bytes]) => [
    element("td", name),
    element("td", at),
    element("td.number", value),
    element("td.number", bytes ? byteSize(bytes) : ""),
  ]);
}

function growthChart({ measured, program: { gpuBytes } }) {
  const { subject, input, runs, fitted, breaksAt, fullAt } = measured;
  const most = Number(measured.most);
  const across = scaleOver([...[...runs, ...fitted].map(([size]) => size), fullAt], input ? 10 : 2, 0.1);
  // The room at the top is for labels. A steep curve may leave through it.
  const up = scaleOver([...runs.map(([, value]) => Math.max(value, 1)), most], 10, 0.6);
  const point = (name, size, value) => raised(placed(name, across.share(size)), up.share(value));
  const labels = (name, label) =>
    element(name, across.ticks.map((size) => placed("span", across.share(size), label(size))));
  const memory = (size) => {
    const bytes = bytesBetween([...runs, ...fitted, [fullAt, 0, gpuBytes]], size);
    return bytes ? byteSize(bytes).replace(/(?<=\d\d)\.\d/, "") : null;
  };
  const hasMemory = input !== "" && across.ticks.some(memory);
  const line = [2 ** 31, 2 ** 32].includes(most + 1) ? "32-bit limit" : "Limit";
  const exactly = `: ${number(BigInt(measured.most))}`;
  const full = `${byteSize(gpuBytes)} GPU`;
  const plot = element(
    "div.plot",
    fullAt > 0 && placed("span.beyond", across.share(fullAt)),
    across.ticks.map((size) => placed("span.grid", across.share(size))),
    up.ticks.map((value) => raised(element("span.level", element("span", compact.format(value))), up.share(value))),
    fullAt > 0 && [placed("span.gpu", across.share(fullAt)), placed("span.gpu-label", across.share(fullAt), full)],
    raised(element("span.most", element("span", line, element("span.exactly", exactly))), up.share(most)),
    curve(fitted.length ? fitted : runs, across, up),
    breaksAt > 0 && point("span.mark.crossing", breaksAt, most),
    runs.map(([size, value]) => point(value > most ? "span.mark.passed" : "span.mark", size, value)),
  );
  const picture = element(
    "div.picture",
    plot,
    labels("div.ticks", input ? AXES.input.tick : AXES.memory.tick),
    hasMemory && labels("div.ticks.memory", memory),
  );
  const key = (isShown, name, words) => isShown && element("span", element(name), words);
  const size = input ? element("code", input) : across.ticks.length ? "GPU memory" : "runs of no known size";
  return element(
    "figure.growth",
    element("figcaption", prose(subject), " against ", size, hasMemory && ", with the GPU's memory below it"),
    withAttributes(picture, { role: "img", "aria-label": `Chart. ${measured.text}. Its numbers follow.` }),
    element(
      "div.key",
      key(runs.some(([, value]) => value <= most), "span.mark", "a run"),
      key(runs.some(([, value]) => value > most), "span.mark.passed", "a run that overflowed"),
      key(fitted.length > 0, "span.stroke", "fitted growth"),
      key(breaksAt > 0, "span.mark.crossing", `breaks past about ${measured.largest}`),
      key(fullAt > 0, "span.stroke.full", "the GPU is full"),
    ),
    element("details", element("summary", "The chart's numbers"), growthTable(measured, gpuBytes)),
  );
}
