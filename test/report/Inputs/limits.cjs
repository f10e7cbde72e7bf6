// limits.cjs DIRECTORY CHROMIUM: asks the page how large a program can go.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { directory, runTests } = require("./browser.cjs");

const GIB = 2 ** 30;

// A large library. Each even limit I breaks when 'xI.size(0)' passes 1000 * (I + 1),
// and the odd ones have no inputs.
function library(data) {
  const limits = Array.from({ length: 120 }, (_, i) => ({
    id: `id${i}`,
    text: `'buffer${i}' is bounded`,
    entryPoint: ["norm(out, x)", "<b>gemm</b>(a, b)"][i % 3 === 1 ? 1 : 0],
    inputs: i % 2 ? [] : [i / 2],
    postfix: i % 2 ? [] : ["$0"],
    most: String(1000 * (i + 1)),
    largest: null,
    proved: false,
    deviceBytes: i % 4 === 3 ? null : (i + 1) * GIB,
    summary: "some findings",
  }));
  const inputs = Array.from({ length: 60 }, (_, i) => {
    const name = `x${2 * i}.size(0)`;
    return { name, word: `'${name}'`, origin: "parameter", file: "", line: 0, default: null };
  });
  data.programs = [{ name: "ops", main: "", headline: "ops", doubt: "", inputs, limits }];
  data.findings = limits.map(({ id }) => ({ ...data.findings[0], id, limit: id }));
}

async function opensOnHowLargeItCanGo({ page, open, text, texts, assertLegible }) {
  await open("solver");
  assert.match(await text(".first.complete h2"), /^solver .*\b419\b/);
  assert.deepEqual(await texts(".fields .name"), ["nx", "ny", "nz"]);
  assert.match(await text(".fields .about"), /^command line, .*main\.cu:\d+$/);
  assert.equal(await page.getAttribute("#size-0", "placeholder"), "64 (default)");
  await assertLegible();

  const printed = execFileSync("alloclint", ["--limits", "--fail-on=never", "two/solver"], { cwd: directory });
  const lines = String(printed).replaceAll("'", "").match(/^ +\d+\. .*/gm);
  const shown = await texts(".limit .text");
  assert.equal(shown.length, lines.length);
  shown.forEach((limit, i) => assert.ok(lines[i].includes(limit), limit));
}

async function withoutAProof({ page, open, text }) {
  await open("two", "#program=two/volume/src/main.cu");
  assert.equal(await page.locator(".first.complete, .track.proved").count(), 0);
  assert.match(await text(".first .doubt"), /two\/volume\/.*:\d+: /);
  assert.ok((await text(".first .soonest")).endsWith(await text("#limit-0 .text")));
}

async function manyLimits({ page, openEdited, text, texts, assertInView, assertFocusShows, assertLegible }) {
  await openEdited("solver", library);
  assert.deepEqual(await texts(".chart h4"), ["norm(out, x)", "<b>gemm</b>(a, b)"]);
  assert.deepEqual(await texts(".rank"), ["1", "3", "4", "2", "5"]);
  assert.deepEqual(await texts(".fields .name"), [0, 2, 4, 6, 8].map((i) => `x${i}.size(0)`));
  for (const part of [".first", ".chart .more", "#sizes"]) await assertInView(part);
  assert.doesNotMatch(await text("#limits"), /null|undefined|NaN|Infinity/);
  await assertLegible();

  await page.locator(".chart .more").press("Enter");
  await assertFocusShows();
  assert.equal((await texts(".rank")).length, 120);
  await page.locator(".fields .more").press("Enter");
  await assertFocusShows();
  assert.equal((await texts(".fields .name")).length, 60);

  await page.click("#limit-100");
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await assertInView("#limit-100");
}

async function crossedLimitsComeFirst({ page, openEdited, text, texts }) {
  await openEdited("solver", library, "#inputs=all");
  await page.fill("#size-0", "1");
  await page.fill("#size-2", "1M");
  await page.fill("#size-45", "1M");
  assert.deepEqual((await texts(".rank")).slice(0, 3), ["5", "91", "1"]);
  assert.deepEqual(await texts(".outcome .badge"), ["crossed", "crossed", "not crossed"]);
  assert.match(await text("#answer"), /cross 2 of 120 limits\. 117 cannot.*--assume 'x90\.size\(0\)'=1000000 /);
}

async function noInputs({ openEdited, text, texts }) {
  await openEdited("solver", (data) => {
    data.programs[0].inputs = [];
    for (const limit of data.programs[0].limits) Object.assign(limit, { inputs: [], postfix: [], largest: null });
  });
  assert.deepEqual(await texts(".fields .name, .switch button"), []);
  assert.match(await text("#answer"), /^No input/);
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
  assert.equal(await text("#limit-0 .value"), "419");
  assert.ok((await middle('.ticks :text-is("100")')) < (await dot()));
  assert.ok((await middle('.ticks :text-is("1K")')) > (await dot()));
}

async function gpuMemory({ page, open, text }) {
  await open("solver");
  await page.fill("#size-0", "100");
  for (const [typed, marked, option] of [
    ["24GiB", "24 GiB", "24GiB"],
    [" 24 gib", "24 GiB", "24GiB"],
    ["24", "24 GiB", "24GiB"],
    ["25769803776", "24 GiB", "24GiB"],
    ["16GB", "14.9 GiB", "16GB"],
    ["1.5 TiB", "1.5 TiB", "1536GiB"],
    ["", "80 GiB", "80GiB"],
  ]) {
    await page.fill("#gpu", typed);
    assert.equal(await page.getAttribute("#gpu", "aria-invalid"), "false");
    assert.equal(await text(".gpu-label"), `${marked} GPU`);
    assert.ok((await text("#answer .command")).includes(` --device-memory=${option} `), typed);
  }
  for (const wrong of ["24G", "0", "-1", "GiB", "1.2.3GB"]) {
    await page.fill("#gpu", wrong);
    assert.equal(await page.getAttribute("#gpu", "aria-invalid"), "true", wrong);
    assert.match(await text("#answer"), /needs a size/);
  }
}

async function typingSizes({ page, open, text, assertLegible }) {
  const outcome = async (...sizes) => {
    for (const [index, size] of sizes.entries()) await page.fill(`#size-${index}`, size);
    return text("#limit-0 .outcome");
  };
  await open("solver");
  assert.match(await outcome("419", "419", "419"), /^not crossed/);
  assert.match(await outcome("420", "420", "420"), /^crossed/);
  // 29 times this is the last multiple that fits.
  assert.match(await outcome("74,051,160", "1", "1"), /^not crossed.*2,147,483,640$/);
  assert.match(await outcome("74051161"), /^crossed/);
  assert.match(await outcome("2^10", "1e3", ""), /^not crossed.*1,900,544,000$/);
  for (const [size, ...spellings] of [
    [1e6, "1e6", "1M", "1000k", "1000K", "0.001G", "1,000,000", "1_000_000"],
    [2 ** 30, "2^30", "1Gi", "1024Mi", "1,048,576Ki"],
  ])
    for (const spelling of spellings) {
      await outcome(spelling);
      assert.ok((await text("#answer .command")).includes(` nx=${size} `), spelling);
    }
  for (const wrong of ["big", "-1", "1.5", "1,5", "M", "1m", "1ki", "2^64"]) {
    assert.match(await outcome(wrong), /needs a size for nx/);
    assert.match(await text("#answer"), /nx needs a whole number/);
  }
  await outcome("800", "400", "300");
  await page.reload();
  assert.match(await text("#answer"), /cross 1 of \d limits?.*--assume nx=800 --assume ny=400/);
  await assertLegible();
}

async function oneFieldForEachName({ page, openEdited, text, texts }) {
  await openEdited("solver", (data) => {
    library(data);
    data.programs[0].inputs.forEach((input, i) => Object.assign(input, { name: "n", word: "n", default: `${i}` }));
  });
  assert.deepEqual(await texts(".fields .name"), ["n"]);
  assert.match(await text(".fields .about"), /and 59 other places$/);
  assert.equal(await page.getAttribute("#size-0", "placeholder"), "defaults vary");
  await page.fill("#size-0", "3001");
  assert.match(await text("#answer"), /cross 2 of 120 limits/);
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
  const first = await text("#limit-0 .text");
  await page.focus("#limit-0");
  await page.keyboard.press("Enter");
  await assertFocusShows();
  assert.match((await texts(".unfolded .added")).join(), /sizeof\(float\) \* nx \* ny \* nz \* 29/);
  await assertLegible();

  const count = await page.locator(".unfolded .findings li").count();
  await page.locator(".to-findings").press("Enter");
  await assertFocusShows();
  assert.match(await text("#count"), new RegExp(`^${count} of`));
  assert.equal(await text(".to-limit"), first);
  await back();
  assert.ok(await page.isVisible(".unfolded"));

  await open("solver", "#view=findings");
  const linked = await text(".to-limit");
  await page.locator(".to-limit").press("Enter");
  assert.equal(await text('[aria-expanded="true"]:focus .text'), linked);
  await open("solver", "#open=0123");
  await page.getByText("no longer in the report").waitFor();
}

async function severalPrograms({ page, open, text, texts, back, assertLegible }) {
  await open("two");
  // The program with the highest risk is shown first, wherever the menu has it.
  assert.match(await text(".first h2"), /^volume/);
  assert.deepEqual((await texts("#program option")).map((label) => label.split(" ")[0]), ["solver", "volume"]);
  await page.locator(".programs button", { hasText: /^solver/ }).click();
  assert.deepEqual(await texts(".fields .name"), ["nx", "ny", "nz"]);
  await page.fill("#size-0", "800");
  await page.fill("#gpu", "24GiB");

  await page.selectOption("#program", { index: 1 });
  assert.ok((await texts(".fields .name")).includes("width"));
  assert.doesNotMatch(page.url(), /size\./);
  assert.equal(await page.inputValue("#gpu"), "24GiB");
  await assertLegible();
  await back();
  assert.equal(await page.inputValue("#size-0"), "800");
  for (const index of [1, 0]) await page.selectOption("#program", { index });
  assert.equal(await page.inputValue("#size-0"), "");
}

async function assumptions({ open, text, assertLegible }) {
  await open("assumed");
  assert.match(await text("#limits > .callout"), /does not work with these inputs.*holds at least/);
  assert.equal(await text(".gpu-label"), "24 GiB GPU");
  assert.match(await text("#limit-0 .outcome"), /^crossed.*2,784,000,000$/);
  await assertLegible();
}

runTests(
  ...[opensOnHowLargeItCanGo, withoutAProof, manyLimits, crossedLimitsComeFirst, noInputs],
  ...[chart, gpuMemory, typingSizes, oneFieldForEachName, formulas],
  ...[fromLimitToFindingsAndBack, severalPrograms, assumptions],
);
