// What runs show, in words. A finding or a limit has `measured` only if a run
// reached it, and the report has `runs` only if it was made with --runs.

const OUTCOMES = {
  overflowed: "overflowed",
  breaks: "breaks",
  later: "breaks later",
  flat: "did not grow",
  unclear: "cannot be judged",
  unreached: "not reached",
};
const outcomeWords = ({ measured }) => OUTCOMES[measured?.outcome ?? "unreached"];
const isSeenToBreak = ({ measured }) => ["overflowed", "breaks"].includes(measured?.outcome);
const isSeenToLast = ({ measured }) => ["later", "flat"].includes(measured?.outcome);

// Only a finding that is seen to break has a rank.
const breaksFirst = (a, b) => ascending(a.measured?.rank ?? Infinity, b.measured?.rank ?? Infinity);

const measuredWords = ({ text }) => prose(`${text[0].toUpperCase()}${text.slice(1)}.`);

const runNotes = () => data.runs?.map((sentence) => element("p.runs", prose(sentence)));

// For the end of a finding's row. Null where the source has more to say.
function measuredPoint(f) {
  if (!f.measured || f.measured.outcome === "unclear") return null;
  return f.measured.outcome === "breaks" ? `past about ${f.measured.largest}` : outcomeWords(f);
}

function measuredSection({ measured, fixed }) {
  if (!data.runs) return null;
  const words = measured
    ? [
        measured.text ? measuredWords(measured) : "A run reached it, but the runs cannot tell whether it breaks.",
        ` Its greatest value was ${number(BigInt(measured.peak))}.`,
      ]
    : "No run reached it, so its risk comes from the source alone.";
  return [element("h3", fixed ? "In the runs, before the fix" : "In the runs"), element("p.measured", words)];
}
