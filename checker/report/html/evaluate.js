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

// A whole number that is not negative, or null.
function parseSize(text) {
  const [top, bottom] = parseNumber(text.trim()) ?? [-1n, 1n];
  return top >= 0n && top % bottom === 0n ? top / bottom : null;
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
