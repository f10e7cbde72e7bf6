// Tells whether some sizes cross a limit. A number is a fraction of two BigInts
// with a positive denominator, so the answer is exact even one step from it.

// Reads "46592", "46,592", "1.5e9" or "2^31". Returns null for anything else.
function parseNumber(text) {
  const power = /^(\d{1,20})\^(\d{1,2})$/.exec(text);
  if (power) return [BigInt(power[1]) ** BigInt(power[2]), 1n];
  const decimal = /^(-?\d+)(?:\.(\d+))?(?:e([+-]?\d{1,2}))?$/i.exec(
    text.replace(/(?<=\d)[,_ ](?=\d{3}(?!\d))/g, ""),
  );
  if (!decimal) return null;
  const [, whole, fraction = "", exponent = "0"] = decimal;
  const digits = BigInt(whole + fraction);
  const shift = BigInt(Number(exponent) - fraction.length);
  return shift < 0n ? [digits, 10n ** -shift] : [digits * 10n ** shift, 1n];
}

const MULTIPLES = new Map([
  ["k", 10n ** 3n], ["K", 10n ** 3n], ["M", 10n ** 6n], ["G", 10n ** 9n],
  ["Ki", 2n ** 10n], ["Mi", 2n ** 20n], ["Gi", 2n ** 30n],
]);

// A value that --assume takes, such as "1.5M", or null.
function parseSize(text) {
  const [, digits, multiple] = /^(.*?) ?(k|[KMG]i?)?$/s.exec(text.trim());
  const [count, bottom] = parseNumber(digits) ?? [-1n, 1n];
  const top = count * (MULTIPLES.get(multiple) ?? 1n);
  return top >= 0n && top % bottom === 0n && top / bottom < 2n ** 64n ? top / bottom : null;
}

const GIB = 2 ** 30;
const BYTE_UNITS = new Map([
  ["TiB", 2 ** 40], ["GiB", GIB], ["TB", 1e12], ["GB", 1e9],
  ["MiB", 2 ** 20], ["MB", 1e6], ["KiB", 2 ** 10], ["KB", 1e3], ["B", 1],
]);

// What --device-memory takes, or null. A bare number that is too small to be a
// GPU's bytes counts GiB.
function parseByteSize(text) {
  const [, digits, name] = /^([\d.]*)\s*(.*)$/s.exec(text.trim().toLowerCase());
  const bare = digits < 2 ** 20 ? GIB : 1;
  const unit = name ? [...BYTE_UNITS].find(([known]) => known.toLowerCase() === name)?.[1] : bare;
  const bytes = Math.floor(digits * unit);
  return bytes >= 1 && bytes < 2 ** 63 ? bytes : null;
}

// Exactly, in a form that parseByteSize() and the command line read alike.
function spellByteSize(bytes) {
  const [name, unit] = [...BYTE_UNITS].find(([, size]) => bytes % size === 0);
  return `${bytes / unit}${name}`;
}

const roundDown = ([a, b]) => a / b - (a % b < 0n ? 1n : 0n);
const divide = ([a, b], [c, d]) => (c === 0n ? null : c < 0n ? [-a * d, -b * c] : [a * d, b * c]);
const exceeds = ([a, b], [c, d]) => a * d > c * b;

const OPERATORS = new Map([
  ["+", ([a, b], [c, d]) => [a * d + c * b, b * d]],
  ["-", ([a, b], [c, d]) => [a * d - c * b, b * d]],
  ["*", ([a, b], [c, d]) => [a * c, b * d]],
  ["/", divide],
  ["//", (x, y) => divide(x, y) && [roundDown(divide(x, y)), 1n]],
  ["min", (x, y) => (exceeds(x, y) ? y : x)],
  ["max", (x, y) => (exceeds(x, y) ? x : y)],
]);

// The value of Limit::Postfix (see ir/Limit.h) for a BigInt of each input. Null
// if the formula is not known or divides by zero.
function evaluate(postfix, sizes) {
  const stack = [];
  for (const token of postfix) {
    let value;
    if (OPERATORS.has(token)) value = OPERATORS.get(token)(...stack.splice(-2));
    else value = token.startsWith("$") ? [sizes[token.slice(1)], 1n] : parseNumber(token);
    if (!value) return null;
    stack.push(value);
  }
  return stack.pop() ?? null;
}

// `sizeOf` gives an input's size, or null. The outcome is "crossed", "clear" or
// "unknown"; `missing` lists the inputs that have no size.
function tryLimit(limit, sizeOf) {
  const missing = limit.inputs.filter((input) => sizeOf(input) === null);
  const value = missing.length ? null : evaluate(limit.postfix, limit.inputs.map(sizeOf));
  if (!value) return { outcome: "unknown", missing };
  const outcome = exceeds(value, [BigInt(limit.most), 1n]) ? "crossed" : "clear";
  return { outcome, missing, value: roundDown(value) };
}
