// measured.cjs DIRECTORY CHROMIUM: reads what runs show. In measured/md.cu,
// 'pairs' and then 'angles' break before the GPU is full, 'bonds' breaks later,
// 'table' does not grow, and no run reaches 'history'.
const assert = require("node:assert/strict");
const { runTests } = require("./browser.cjs");

const JUNK = /null|undefined|NaN|Infinity/;

async function unfold(page, buffer) {
  await page.locator(".limit", { hasText: buffer }).click();
}

// The middle of each part of a chart, in pixels from the top left.
function middles(page, chart, ...parts) {
  const middle = async (part) => {
    const { x, y, width, height } = await page.locator(`${chart} .plot ${part}`).last().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return Promise.all(parts.map(middle));
}

async function opensOnTheMeasuredLimit({ page, open, text, texts, cells, assertInView, assertLegible }) {
  await open("grown");
  assert.match(await text(".first.neutral h2"), /works up to about atoms = 5,360,000, .*measured in 2 runs/);
  assert.match(await text(".first .runs"), /^Of 5 findings, 2 break before the GPU is full/);
  // The proved limit is that of 'history', which is no longer the first.
  assert.equal(await page.locator(".first .doubt").count(), 0);
  await assertInView(".first .growth");
  assert.equal(await text(".first .most"), "32-bit limit: 2,147,483,647");
  assert.match(await text(".first .gpu-label"), /^\d+ GiB GPU$/);
  assert.equal(await text(".first .gpu-label"), await text("#ruler .gpu-label"));
  assert.ok((await texts(".first .memory span")).includes("1.9 GiB"));
  assert.match(await page.getAttribute(".first [role=img]", "aria-label"), /breaks past about atoms = 5,360,000/);
  assert.deepEqual((await cells(".first table")).slice(0, 3), [
    ["Run", "atoms = 16,000", "6,400,000", "30.9 MiB"],
    ["Run", "atoms = 128,000", "51,200,000", "247.1 MiB"],
    ["Breaks past about", "atoms = 5,360,000", "2,147,483,647", "10.1 GiB"],
  ]);
  assert.equal(await text("#limit-0 .value"), "about 10.1 GiB on the GPU");

  const [run, crossing, most, gpu] = await middles(page, ".first", ".mark", ".crossing", ".most", ".gpu");
  assert.ok(run.x < crossing.x && crossing.x < gpu.x && run.y > most.y);
  assert.ok(Math.abs(crossing.y - most.y) < 1.5);
  await page.click(".first summary");
  await assertLegible();
}

async function whatDoesNotBreak({ page, open, text, assertLegible }) {
  await open("grown");
  await unfold(page, "bonds");
  const [crossing, gpu] = await middles(page, ".unfolded", ".crossing", ".gpu");
  assert.ok(gpu.x < crossing.x);
  await assertLegible();

  await unfold(page, "table");
  assert.equal(await text(".limit[aria-expanded=true] .value"), "did not grow");
  assert.equal(await page.locator(".unfolded .plot .mark").count(), 2);
  assert.equal(await page.locator(".unfolded .crossing").count(), 0);
  await assertLegible();

  await unfold(page, "history");
  assert.equal(await page.locator(".unfolded .growth").count(), 0);
}

async function findings({ page, open, text, texts, filter, assertLegible }) {
  const functions = async () => (await texts(".row .function")).map((name) => name.replace("allocate", ""));
  for (const order of ["size", ""]) {
    await open("grown", `#view=findings&sort=${order}`);
    await page.reload();
    assert.deepEqual((await functions()).slice(0, 3), ["Pairs", "Angles", "History"]);
  }
  assert.equal(await text(".row .breaks"), "past about atoms = 5,360,000");
  assert.match(await text("#detail .measured"), /5,360,000.*greatest value was 51,200,000/);
  assert.match(await text("#detail .command"), /--fix --runs=grown md/);
  await assertLegible();

  await filter("runs=not reached");
  assert.deepEqual(await functions(), ["History"]);
  assert.match(await text("#detail .measured"), /^No run reached it/);

  await page.click("#clear");
  await filter("fix=left alone");
  assert.deepEqual(await functions(), ["History", "Bonds", "Table"]);
  await page.locator("#findings").getByText("Table").first().click();
  assert.match(await text("#detail .measured"), /did not grow.*4,000/);
  assert.match(await text("#detail .advice"), /leaves this alone/);
  assert.doesNotMatch(await text("#findings"), /not fixable/);
  // Charts are for limits, as there may be thousands of findings.
  assert.ok(await page.evaluate(() => data.findings.every((f) => !f.measured?.runs)));
}

async function anOverflow({ page, open, text, assertLegible }) {
  await open("overflowed");
  assert.match(await text(".first.failed h2"), /overflowed in a run at atoms = 6,000,000/);
  const [passed, most] = await middles(page, ".first", ".passed", ".most");
  assert.ok(passed.y < most.y);
  await assertLegible();
}

async function oneRun({ page, open, text }) {
  await open("single");
  assert.match(await text(".first"), /one run cannot show what grows/);
  assert.equal(await page.locator(".growth").count(), 0);
  await page.click("#show-findings");
  assert.match(await text("#detail .measured"), /cannot tell/);
}

async function otherSizes({ page, open, openEdited, text, assertLegible }) {
  const assertSound = async () => assert.doesNotMatch(await page.innerHTML("#limits"), JUNK);
  await open("memory");
  assert.match(await text(".first figcaption"), /against GPU memory$/);
  await assertSound();
  await assertLegible();

  await open("markup");
  assert.match(await text(".first figcaption"), /against <b>n<\/b>/);
  assert.equal(await page.locator("b").count(), 0);

  await open("zero");
  await assertSound();

  await openEdited("overflowed", ({ programs }) =>
    Object.assign(programs[0].limits[0].measured, { input: "", runs: [[0, 2.4e9, 0]] }),
  );
  assert.match(await text(".first figcaption"), /no known size/);
  await assertSound();
}

async function withoutLimits({ openEdited, text }) {
  await openEdited("grown", (data) => (data.programs = []));
  assert.match(await text("#limits > .runs"), /^Of 5 findings/);
}

async function withoutRuns({ page, open, text }) {
  await open("plain");
  assert.doesNotMatch(await text("#limits"), /measured|runs/i);
  await page.click("#show-findings");
  assert.doesNotMatch(await text("#findings"), /In the runs|--runs|left alone/);
}

runTests(
  ...[opensOnTheMeasuredLimit, whatDoesNotBreak, findings, anOverflow],
  ...[oneRun, otherSizes, withoutLimits, withoutRuns],
);
