// page.cjs DIRECTORY CHROMIUM: uses the HTML reports as a reader would.
const assert = require("node:assert/strict");
const { NARROW, runTests } = require("./browser.cjs");

const FINDINGS = "#view=findings";

async function triage({ page, open, text, texts, filter, places, cells }) {
  await open("project", FINDINGS);
  assert.equal(await text("#count"), "5 findings");
  const risks = await texts(".row .badge");
  assert.deepEqual([risks[0], risks.at(-1)], ["certain", "low"]);

  await filter("risk=low");
  assert.deepEqual(await places(), ["image.cu:5"]);
  await filter("risk=certain");
  assert.deepEqual(await places(), ["solver.cu:12", "image.cu:5"]);
  await page.click("#clear");
  await filter("fix=not fixable");
  assert.deepEqual(await places(), ["pool.cu:7"]);
  await page.click("#clear");
  await filter("dir=src/");
  await filter("dir=src/io/");
  assert.deepEqual(await places(), ["image.cu:10", "image.cu:5"]);
  await page.click("#clear");

  await page.keyboard.press("/");
  await page.keyboard.type("IMAGE.cu -pixels");
  await page.keyboard.press("Enter");
  assert.deepEqual(await places(), ["image.cu:10"]);
  assert.equal(await text("#count"), "1 of 5 findings");
  assert.equal(await text("#detail .hit mark"), "width * height");
  assert.match(await text("#detail dl"), /Breaks at.*2 GiB.*loadImage/);
  assert.equal(await text(".removed .source"), "  size_t bytes = width * height;");
  assert.match(await text(".added .source"), /size_t bytes = .*<size_t>\(width\) \* height;/);
  assert.match(await text(".path li.size"), /cudaMalloc\(&image, bytes\)/);

  // The view and the mark both survive a reload.
  await page.keyboard.press("x");
  await page.reload();
  assert.deepEqual(await texts(".row.reviewed .file"), ["image.cu:10"]);
  await page.click("#clear");
  await filter("review=open");
  const before = await places();
  assert.equal(before.length, 4);
  await page.keyboard.press("j");
  await page.keyboard.press("x");
  assert.equal(await text('[aria-selected="true"] .file'), before[2]);

  await page.click("#show-directories");
  const totals = await cells("#directories");
  assert.deepEqual(totals.find((row) => row[0] === "src/io/").slice(1, 7), [..."001122"]);
  await page.getByRole("button", { name: "src/", exact: true }).click();
  assert.deepEqual(await places(), ["solver.cu:12", "solver.cu:5"]);

  await page.click("#summary .gap");
  const [worst] = await cells("#coverage");
  assert.deepEqual(worst.slice(0, 2), ["partial.cu", "partial"]);
  assert.match(worst[4], /absent\.h/);
}

async function nothingFoundIsNotClean({ open, text }) {
  await open("empty");
  assert.match(await text(".empty"), /No findings in the code that was analysed/);
}

async function textStaysText({ page, open, text }) {
  await open("awkward");
  assert.equal(await page.locator("img, b, a").count(), 0);
  await page.click("#show-findings");
  assert.equal(await page.title(), "alloclint: <b>awkward");
  let seen = "";
  for (let i = 0; i < 14; i++) {
    seen += await text("#detail");
    assert.equal(await page.locator("img, b, a").count(), 0);
    await page.keyboard.press("j");
  }
  for (const expected of [
    "<img src=x onerror=alert(1)>\"&amp;'.cu",
    "</script><!-- <b>100% {0} [a](b) <U+001B>[2J <U+202E>",
    "größe\u{1f600}.cu",
    "caf<E9>",
  ])
    assert.ok(seen.includes(expected), expected);
}

// Speed comes from a page whose size does not depend on the findings.
async function staysSmall({ page, open, text }) {
  const small = async () => assert.ok((await page.locator("body *").count()) < 1000);
  await open("many", FINDINGS);
  assert.equal(await text("#count"), "5,000 findings");
  await small();
  await page.$eval("#list", (list) => (list.scrollTop = list.scrollHeight / 2));
  await page.click("#row-2502");
  assert.match(await text("#detail dl"), /f2_502/);
  await page.keyboard.press("End");
  assert.match(await text("#detail dl"), /f4_999/);
  await small();
  await page.fill("#search", "f3_77");
  assert.equal(await text("#count"), "11 of 5,000 findings");
}

async function searching({ page, open, places }) {
  await open("project", FINDINGS);
  await page.fill("#search", "&colors,");
  assert.deepEqual(await places(), ["image.cu:5"]);

  // The finding with the higher risk has only a note in wrapper.cu.
  await open("wrapped", FINDINGS);
  assert.deepEqual(await places(), ["caller.cu:2", "wrapper.cu:2"]);
  await page.fill("#search", "wrapper.cu");
  assert.deepEqual(await places(), ["wrapper.cu:2", "caller.cu:2"]);
}

async function searchingForAPlace({ page, open, text, texts }) {
  for (const [name, rows] of [["project", 5], ["awkward", 14]]) {
    await open(name, FINDINGS);
    for (let row = 0; row < rows; row++) {
      await page.fill("#search", "");
      await page.click(`#row-${row}`);
      const place = await text("#detail h2");
      // A terminal's copy ends in a colon.
      await page.fill("#search", row % 2 ? `${place}: ` : place);
      assert.equal((await texts(".row")).length, 1, place);
      assert.equal(await text("#detail h2"), place);
    }
  }
}

async function soonestFirst({ page, open, openEdited, texts }) {
  const withGrid = (data) => {
    const [program] = data.programs;
    const [limit] = program.limits;
    data.programs = [{ ...program, limits: [{ ...limit, id: "grid", deviceBytes: 2 ** 32 }] }];
    data.findings.push({ ...data.findings[0], id: "grid", limit: "grid", breaksAt: "65536 blocks", breaksAtBytes: 0 });
  };
  await openEdited("project", withGrid, FINDINGS);
  await page.selectOption("#sort", "size");
  const sizes = await texts(".row .breaks");
  assert.deepEqual(
    [...sizes.slice(0, 3), sizes.at(-1)],
    ["at 2 GiB", "at 4 GiB on the GPU", "at 8 GiB", "at all free memory"],
  );
  await open("counts", FINDINGS);
  assert.match((await texts(".row .breaks")).join(), /^at (a count of 2,147,483,648|2,147,483,648 \w+)$/);
}

async function linkToWhatIsGone({ page, open, text }) {
  await open("project", "#id=0123");
  assert.match(await text("#detail"), /is gone from this report/);
  assert.equal(await page.locator('[aria-selected="true"]').count(), 0);
  await page.click("#row-0");
  assert.equal(await text("#detail h2"), "src/solver.cu:12:21");

  await page.goto(`${page.url()}&risk=low`);
  await page.getByRole("button", { name: "Show it" }).click();
  assert.equal(await text("#detail h2"), "src/solver.cu:12:21");
}

async function marks({ page, open, texts, filter, places }) {
  const marked = () => texts(".row.reviewed .file");
  await open("project", FINDINGS);
  await filter("review=open");
  await page.dblclick("#review");
  assert.equal((await places()).length, 4);
  for (const name of ["project", "renamed", "from-above", "from-below"]) {
    await open(name, FINDINGS);
    assert.deepEqual(await marked(), ["solver.cu:12"], name);
  }
  await page.dblclick("#review");
  await open("project", FINDINGS);
  assert.deepEqual(await marked(), []);

  // As version 0.1.0 stored the mark of image.cu:5.
  // It is stored as the page loads, since a write just before a reload can be lost.
  await page.addInitScript(() =>
    localStorage.setItem("alloclint-reviewed:project", '["25e3ae7238ba64b2329bcd26006ed1aa"]'),
  );
  await page.reload();
  await page.waitForSelector(".row.reviewed");
  assert.deepEqual(await marked(), ["image.cu:5"]);
}

async function goingBack({ page, open, text, back }) {
  await open("project", FINDINGS);
  const seen = [];
  for (const step of ["#row-1", "#row-3", "#show-coverage"]) {
    seen.push(await text("#detail h2"));
    await page.click(step);
  }
  assert.equal(new Set(seen).size, 3);
  for (const place of seen.reverse()) {
    await back();
    assert.ok(await page.isVisible("#list"));
    assert.equal(await text("#detail h2"), place);
  }
  await page.locator("#search").pressSequentially("image");
  await back();
  assert.equal(await text("#count"), "5 findings");
}

async function scrollsToTheFinding({ page, open, text, back, assertInView }) {
  const SELECTED = '[aria-selected="true"]';
  const assertAmidOthers = async (row) => {
    assert.equal(await page.getAttribute(SELECTED, "id"), `row-${row}`);
    for (const near of [row - 2, row + 2]) await assertInView(`#row-${near}`);
  };
  await open("many", FINDINGS);
  await page.$eval("#list", (list) => (list.scrollTop = list.scrollHeight / 2));
  await page.click("#row-2502");
  const link = page.url();
  await page.keyboard.press("End");
  await back();
  await assertAmidOthers(2502);
  await page.goto("about:blank");
  await page.goto(link);
  await assertAmidOthers(2502);

  await page.setViewportSize(NARROW);
  await page.reload();
  await page.click("#back");
  await assertAmidOthers(2502);
  await page.click("#row-2503");
  assert.match(await text("#detail dl"), /f2_503/);
  await back();
  await assertAmidOthers(2503);
}

async function keyboardAlone({ page, open, assertFocusShows }) {
  await open("project", FINDINGS);
  const tabTo = async (selector) => {
    for (let i = 0; i < 60; i++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus`).count()) return assertFocusShows();
    }
    assert.fail(`Tab does not reach ${selector}`);
  };
  const press = async (key) => {
    await page.keyboard.press(key);
    await assertFocusShows();
  };
  // Each of these redraws or hides the control that has the focus.
  for (const selector of ['[data-filter="dir=src/"]', "#up", '[data-filter="risk=low"]', "#clear", "#review"]) {
    await tabTo(selector);
    await press("Enter");
  }
  await press("j");
  await tabTo("#show-directories");
  await press("Enter");
  await tabTo("#directories button");
  await press("Enter");
  await page.setViewportSize(NARROW);
  for (const key of ["Enter", "j", "/", "Escape"]) await press(key);
}

async function narrowScreen({ page, open, text, assertInView }) {
  await page.setViewportSize(NARROW);
  await open("project", FINDINGS);
  await assertInView("#row-3");
  await page.click("#row-3");
  await assertInView("#detail .message");
  await page.click("#back");
  await assertInView('[aria-selected="true"]');
  await page.click("#show-filters");
  await page.click('[data-filter="risk=low"]');
  assert.equal(await text("#count"), "1 of 5 findings");
  await page.click("#summary .gap");
  await assertInView("#coverage .tile");
}

async function legible({ page, open, text, assertLegible }) {
  await open("project", FINDINGS);
  assert.match(await text('[data-filter="risk=high"]'), /An input reaches it/);
  for (let row = 0; row < 5; row++) {
    await page.click(`#row-${row}`);
    if (row === 1) await page.click("#review");
    await assertLegible();
  }
  for (const view of ["directories", "coverage"]) {
    await page.click(`#show-${view}`);
    await assertLegible();
  }
  assert.match(await text("#coverage"), /A size call passes/);
  assert.doesNotMatch(await text("main"), /automatic|by hand/);
}

runTests(
  ...[triage, nothingFoundIsNotClean, textStaysText, staysSmall, searching, searchingForAPlace, soonestFirst],
  ...[linkToWhatIsGone, marks, goingBack, scrollsToTheFinding, keyboardAlone, narrowScreen, legible],
);
