// What the reader has chosen: the view, the filters, the finding. It lives in
// the address, so that a view can be reloaded, gone back to, or sent to someone.

let state = new URLSearchParams();
const chosen = (key) => state.get(key) ?? "";

function choose(key, ...values) {
  state.delete(key);
  for (const value of values) if (value) state.append(key, value);
}

function loadChoice() {
  state = new URLSearchParams(location.hash.slice(1));
  // Links to older reports have other words for these.
  const RENAMED = new Map([
    ["automatic", "fixable"],
    ["by hand", "not fixable"],
    ["fixable with --whole-program", "needs --whole-program"],
  ]);
  choose("fix", ...state.getAll("fix").map((value) => RENAMED.get(value) ?? value));
}

// Adds a step that Back undoes. Changes in a row with the same `gesture`, such
// as the letters typed into one field, make one step.
function saveChoice(gesture = null) {
  if (String(state) === location.hash.slice(1)) return;
  const method = gesture && history.state === gesture ? "replaceState" : "pushState";
  // Browsers refuse this in a sandboxed frame, or when it comes too often.
  try {
    history[method](gesture, "", `#${state}`);
  } catch {}
}
