// page.cjs DIRECTORY CHROMIUM: uses the HTML reports as a reader would.
const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [directory, executablePath] = process.argv.slice(2);
let page;
const open = (name) => page.goto(pathToFileURL(`${directory}/${name}.html`).href);
const text = (selector) => page.textContent(selector);
const texts = (selector) => page.locator(selector).allTextContents();
const filter = (name) => page.click(`[data-filter="${name}"]`);
const places = () => texts(".row .file");
const cells = (table) =>
  page.$$eval(`${table} tbody tr`, (rows) => rows.map((r) => [...r.cells].map((c) => c.textContent)));

async function triage() {
  await open("project");
  assert.equal(await text("#count"), "5 findings");
  const risks = await texts(".row .badge");
  assert.deepEqual([risks[0], risks.at(-1)], ["certain", "low"]);

  await filter("risk=low");
  assert.deepEqual(await places(), ["image.cu:5"]);
  await filter("risk=certain");
  assert.deepEqual(await places(), ["solver.cu:12", "image.cu:5"]);
  await page.click("#clear");
  await filter("fix=by hand");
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

async function nothingFoundIsNotClean() {
  await open("empty");
  assert.match(await text(".empty"), /No findings in the code that was analysed/);
}

async function textStaysText() {
  await open("awkward");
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
async function staysSmall() {
  const small = async () => assert.ok((await page.locator("body *").count()) < 1000);
  await open("many");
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

(async () => {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  try {
    page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    const surprises = [];
    page.on("pageerror", (error) => surprises.push(error));
    page.on("console", (message) => surprises.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));
    for (const test of [triage, nothingFoundIsNotClean, textStaysText, staysSmall]) await test();
    assert.deepEqual(surprises, []);
  } finally {
    await browser.close();
  }
})();
