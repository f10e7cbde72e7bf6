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

// Leaves out null and false, so that a child can be conditional.
function fill(node, children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity))
    if (child !== null && child !== false) node.append(child);
}

function button(name, onclick, ...children) {
  return Object.assign(element(name, children), { onclick });
}

const number = (n) => n.toLocaleString("en");
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const badge = (kind) => element(`span.badge.${kind}`, kind);

// Sets the code that a message quotes in a fixed-width font.
function prose(text) {
  const parts = text.split(/(?<![\w)])'(.+?)'(?!\w)/);
  return parts.map((part, i) => (i % 2 ? element("code", part) : part));
}
