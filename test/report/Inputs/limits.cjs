// limits.cjs DIRECTORY CHROMIUM: asks the page how large a program can go.
const assert = require("node:assert/strict");
const { runTests } = require("./browser.cjs");

const CONDITION = "nx * ny * nz * 29 > 2147483647";

async function opensOnWhatBreaksFirst({ page, open, text, texts, assertLegible }) {
  await open("solver");
  assert.equal(await text(".first .condition"), CONDITION);
  assert.match(await text(".first .facts"), /^419 a side.*8(\.\d)? GiB/);
  assert.deepEqual(await texts(".fields .name"), ["nx", "ny", "nz"]);
  assert.match(await text(".fields .about"), /^command line, .*main\.cu:\d+$/);
  assert.equal(await page.getAttribute("#size-0", "placeholder"), "64 (default)");
  await assertLegible();
}

async function chart({ page, open, text }) {
  const middle = async (selector) => {
    const { x, width } = await page.locator(selector).first().boundingBox();
    return x + width / 2;
  };
  const dot = () =>
    page.$eval("#limit-0 .span", (span) => {
      const { x, width } = span.getBoundingClientRect();
      return x + (width * parseFloat(span.style.getPropertyValue("--at"))) / 100;
    });
  await open("solver");
  assert.ok((await middle(".gpu")) > (await dot()) + 20);
  await page.fill("#gpu", "8");
  assert.equal(await text(".gpu-label"), "8 GiB GPU");
  assert.ok(Math.abs((await middle(".gpu")) - (await dot())) < 4);
  assert.ok(Math.abs((await middle(".gpu")) - (await middle(".gpu-label"))) < 2);

  await page.click("#axis-input");
  assert.equal(await text("#limit-0 .value"), "419 a side");
  assert.ok((await middle('.ticks :text-is("100")')) < (await dot()));
  assert.ok((await middle('.ticks :text-is("1K")')) > (await dot()));
}

async function typingSizes({ page, open, text, assertLegible }) {
  const outcome = async (...sizes) => {
    for (const [index, size] of sizes.entries()) await page.fill(`#size-${index}`, size);
    return text("#limit-0 .outcome");
  };
  await open("solver");
  assert.match(await outcome("419", "419", "419"), /^within/);
  assert.match(await outcome("420", "420", "420"), /^crossed/);
  // 29 times this is the last multiple that fits.
  assert.match(await outcome("74,051,160", "1", "1"), /^within.*2,147,483,640$/);
  assert.match(await outcome("74051161"), /^crossed/);
  assert.match(await outcome("2^10", "1e3", ""), /^within.*1,900,544,000$/);
  for (const wrong of ["big", "-1", "1.5", "1,5"]) {
    assert.match(await outcome(wrong), /needs a size for nx/);
    assert.match(await text("#answer"), /nx needs a whole number/);
  }
  await outcome("800", "400", "300");
  await page.reload();
  assert.match(await text("#answer"), /cross 1 of \d limits.*--assume nx=800 --assume ny=400/);
  await assertLegible();
}

async function oneFieldForEachName({ page, open, text, texts }) {
  await open("namesakes");
  assert.deepEqual(await texts(".fields .name"), ["n"]);
  assert.match(await text(".fields .about"), /and 1 other place$/);
  await page.fill("#size-0", "50000");
  assert.match(await text("#answer"), /cross 2 of 2 limits/);
}

async function formulas({ page, open }) {
  await open("solver");
  const crosses = (postfix, most) =>
    page.evaluate(
      (limit) => tryLimit(limit, () => 7n).outcome,
      { postfix: postfix.split(" ").filter(Boolean), most: String(most), inputs: [{}] },
    );
  for (const [postfix, largest] of [
    ["$0 2 //", 3n],
    ["$0 2 / 2 *", 7n],
    ["10 $0 -", 3n],
    ["1 $0 - 4 // 10 +", 8n],
    ["$0 5 min", 5n],
    ["$0 5 max 1.5e2 *", 1050n],
    ["$0 18446744073709551607 +", 18446744073709551614n],
  ]) {
    assert.equal(await crosses(postfix, largest), "clear", postfix);
    assert.equal(await crosses(postfix, largest - 1n), "crossed", postfix);
  }
  for (const postfix of ["", "$0 0 /", "$0 0 //"]) assert.equal(await crosses(postfix, 1), "unknown");
}

async function fromLimitToFindingsAndBack(reader) {
  const { page, open, text, texts, back, assertLegible, assertFocusShows } = reader;
  await open("joined");
  await page.focus("#limit-0");
  await page.keyboard.press("Enter");
  await assertFocusShows();
  assert.match((await texts(".unfolded .added")).join(), /sizeof\(float\) \* nx \* ny \* nz \* 29/);
  await assertLegible();

  const count = await page.locator(".unfolded .findings li").count();
  await page.locator(".unfolded .action").press("Enter");
  await assertFocusShows();
  assert.match(await text("#count"), new RegExp(`^${count} of`));
  assert.equal(await text(".to-limit"), CONDITION);
  await back();
  assert.ok(await page.isVisible(".unfolded"));

  await open("solver", "#view=findings");
  await page.locator(".to-limit").press("Enter");
  assert.equal(await text('[aria-expanded="true"]:focus .condition'), CONDITION);
  await open("solver", "#open=0123");
  await page.getByText("no longer in the report").waitFor();
}

async function severalPrograms({ page, open, cells, texts, assertLegible }) {
  await open("two");
  const rows = await cells(".programs");
  await page.locator(".programs button").nth(rows.findIndex((row) => row[2] === CONDITION)).click();
  assert.deepEqual(await texts(".fields .name"), ["nx", "ny", "nz"]);
  await page.selectOption("#program", { index: rows.findIndex((row) => row[2] !== CONDITION) });
  assert.ok((await texts(".fields .name")).includes("width"));
  await assertLegible();
}

async function assumptions({ open, text, assertLegible }) {
  await open("assumed");
  assert.match(await text("#limits > .callout"), /does not work with these inputs.*holds at least/);
  assert.equal(await text(".gpu-label"), "24 GiB GPU");
  assert.match(await text("#limit-0 .outcome"), /^crossed.*2,784,000,000$/);
  await assertLegible();
}

runTests(
  ...[opensOnWhatBreaksFirst, chart, typingSizes, oneFieldForEachName, formulas],
  ...[fromLimitToFindingsAndBack, severalPrograms, assumptions],
);
