// Places limits along a logarithmic size axis. Each limit has a track of its
// own, which is solid up to the limit and hatched from there on.

// The bound on the GPU's memory may be missing or weak. The smallest buffer
// that overflows then says more. What runs show says more than either.
function bytesAt(limit) {
  if (limit.measured?.deviceBytes) return limit.measured.deviceBytes;
  if (isSeenToLast(limit)) return 0;
  const buffers = limit.findings.filter((f) => !f.fixed).map((f) => f.breaksAtBytes || Infinity);
  const smallest = buffers.reduce((a, b) => Math.min(a, b), Infinity);
  return Math.max(limit.deviceBytes ?? 0, smallest < Infinity ? smallest : 0);
}

const isOnDevice = (limit) => limit.deviceBytes > 0 && limit.deviceBytes === bytesAt(limit);

const compact = new Intl.NumberFormat("en", { notation: "compact" });

// `at` is 0 for a limit that has no place on the axis. One below `lowestPower` is
// drawn at the start, so that it does not squeeze the others.
const AXES = {
  memory: {
    title: "Memory",
    explanation: `The dot is the ${data.runs ? "measured, or else the least," : "least"} memory in use when a limit is reached.`,
    base: 2,
    lowestPower: 28,
    at: bytesAt,
    tick: byteSize,
    label: (limit) =>
      limit.measured?.deviceBytes
        ? `about ${byteSize(bytesAt(limit))} on the GPU`
        : isOnDevice(limit)
          ? `${byteSize(limit.deviceBytes)} or more on the GPU`
          : `${byteSize(bytesAt(limit))} in one buffer`,
    unknown: "memory not known",
  },
  input: {
    title: "Input size",
    explanation: "The dot is the largest value that a limit allows for all of its inputs at once.",
    base: 10,
    lowestPower: 0,
    at: (limit) => Number(limit.largest),
    tick: (size) => compact.format(size),
    label: (limit) => number(BigInt(limit.largest)),
    unknown: "size not known",
  },
};

// The axes on which one of `limits` has a place.
const usefulAxes = (limits) => Object.keys(AXES).filter((name) => limits.some(AXES[name].at));

function chosenAxis(limits) {
  const names = usefulAxes(limits);
  return AXES[names.includes(chosen("axis")) ? chosen("axis") : (names[0] ?? "memory")];
}

// From the power `low` of `base` to at least `high`, in a few equal steps.
function logScale(base, low, high, power) {
  const MOST_STEPS = 5;
  const step = Math.ceil((high - low) / MOST_STEPS);
  const steps = Math.ceil((high - low) / step);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => base ** (low + i * step)),
    share: (size) => (power(size) - low) / (steps * step),
  };
}

// Spans every limit and the GPU, with a tick to spare at either end.
function scaleFor(limits, axis) {
  const gpu = axis === AXES.memory ? deviceBytes() : 0;
  const power = (size) => Math.max(axis.lowestPower, Math.log2(size) / Math.log2(axis.base));
  const powers = [gpu, ...limits.map(axis.at)].filter(Boolean).map(power).sort(ascending);
  const low = Math.max(axis.lowestPower, Math.floor(powers[0] ?? 1) - (axis.base === 2 ? 2 : 1));
  return { axis, gpu, ...logScale(axis.base, low, Math.ceil((powers.at(-1) ?? 1) + 0.5), power) };
}

function placed(name, share, ...children) {
  const node = element(name, children);
  node.style.setProperty("--at", `${100 * share}%`);
  return node;
}

function ruler({ axis, gpu, ticks, share }) {
  return [
    gpu > 0 && placed("span.gpu-label", share(gpu), `${byteSize(gpu)} GPU`),
    element("span.ticks", ticks.map((size) => placed("span", share(size), axis.tick(size)))),
  ];
}

function track(limit, { axis, gpu, ticks, share }) {
  const size = axis.at(limit);
  const side = size && share(size) < 0.45 ? "after" : "before";
  return [
    ticks.map((tick) => placed("span.grid", share(tick))),
    gpu > 0 && placed("span.gpu", share(gpu)),
    size
      ? [placed("span.span", share(size)), placed(`span.value.${side}`, share(size), axis.label(limit))]
      : element("span.value.none", isSeenToLast(limit) ? outcomeWords(limit) : axis.unknown),
  ];
}
