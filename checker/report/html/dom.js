// Builds elements. A string always becomes a text node, never markup.

const byId = (id) => document.getElementById(id);

// `name` is a tag with optional classes, such as "span.badge.high".
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  fill(node, children);
  return node;
}

// Leaves out null, undefined and false, so that a child can be conditional.
function fill(node, children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity))
    if (child !== false && (child ?? null) !== null) node.append(child);
}

function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// A click often redraws what is under the pointer, so the second half of a
// double click would hit another button, or undo the first.
const onSingleClick = (act) => (event) => void (event.detail > 1 || act(event));

function button(name, act, ...children) {
  return Object.assign(element(name, children), { onclick: onSingleClick(act) });
}

// Runs `draw`, which may replace or hide the element that has the focus. The
// focus then goes to its replacement, or else to what `fallback` returns.
function keepingFocus(draw, fallback) {
  const before = document.activeElement;
  draw();
  const isShown = (node) => node?.isConnected && node.getClientRects().length > 0;
  if (before === document.body) return;
  if (document.activeElement !== document.body && isShown(document.activeElement)) return;
  const successor = before.id && byId(before.id);
  (isShown(successor) ? successor : fallback()).focus({ preventScroll: true });
}

const number = (n) => n.toLocaleString("en");
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

function byteSize(bytes) {
  const UNITS = ["bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
  let unit = 0;
  for (; bytes >= 1023.95 && unit + 1 < UNITS.length; unit++) bytes /= 1024;
  return `${Number(bytes.toFixed(1))} ${UNITS[unit]}`;
}

const badge = (kind, text = kind) => element(`span.badge.${kind}`, text);

// Sets the code that a message quotes in a fixed-width font.
function prose(text) {
  const parts = text.split(/(?<![\w)])'(.+?)'(?!\w)/);
  return parts.map((part, i) => (i % 2 ? element("code", part) : part));
}

function copyButton(label, text) {
  const copy = async ({ target }) => {
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "Copied";
    } catch {
      window.prompt("Copy from here:", text);
    }
  };
  return button("button.action", copy, label);
}
