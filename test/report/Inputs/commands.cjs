// commands.cjs DIRECTORY CHROMIUM: copies the page's commands into a shell.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { directory, runTests } = require("./browser.cjs");

const SOLVER = path.join(__dirname, "../../../docs/solver");
const FINDINGS = "#view=findings";

function run(program, ...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: directory, encoding: "utf8" });
  assert.ok(status === 0 || status === 1, `${words.join(" ")}\n${stderr}`);
  return stdout;
}

const report = (name, ...words) => run("alloclint", "--format=html", "-o", `${name}.html`, ...words);
const copySolver = (name) => fs.cpSync(SOLVER, path.join(directory, name), { recursive: true });
const read = (file) => fs.readFileSync(path.join(directory, file), "utf8");

function write(file, text) {
  fs.mkdirSync(path.dirname(path.join(directory, file)), { recursive: true });
  fs.writeFileSync(path.join(directory, file), `${text}\n`);
}

async function copied(page, where) {
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.clipped = text)));
  await page.click(`${where} .command button`);
  return page.evaluate(() => window.clipped);
}

async function verdict(page) {
  const { verdicts } = JSON.parse(run("bash", "-c", `${await copied(page, "#answer")} --format=json`));
  assert.equal(verdicts.length, 1);
  return verdicts[0].verdict;
}

async function theCommandGivesThePagesAnswer({ page, open, text }) {
  // A second program, which the command must leave out as the report did.
  copySolver("other");
  for (const [index, name] of ["plain", "a b;$(c) *", "-it's\n!\u00e9"].entries()) {
    copySolver(name);
    report(`sizes${index}`, `./${name}`);
    await open(`sizes${index}`);
    // With ny and nz at their defaults, this is the last nx that fits.
    await page.fill("#size-0", "18078");
    assert.match(await text("#answer"), /cross 0 of/);
    assert.doesNotMatch(await text("#answer"), /work/);
    assert.equal(await verdict(page), "works");
  }
  await page.fill("#gpu", "4GiB");
  assert.equal(await verdict(page), "does-not-fit");
  await page.fill("#size-0", "18079");
  assert.match(await text("#answer"), /cross 1 of/);
  assert.equal(await verdict(page), "overflows");
}

async function theCommandKeepsAssumptions({ page, open }) {
  copySolver("assumed");
  report("assumed", "assumed", "--assume=nx<=40000", "--assume=ny=128", "--device-memory=1GB");
  await open("assumed");
  assert.match(await copied(page, "#answer"), /--assume 'nx<=40000' --assume ny=128 .*=1GB assumed$/);
  await page.fill("#size-0", "5k");
  assert.doesNotMatch(await copied(page, "#answer"), /40000/);
  assert.equal(await verdict(page), "does-not-fit");
}

async function adviceOnFixes({ page, open, text, filter, assertLegible }) {
  const advice = async (name, state) => {
    await open(name, FINDINGS);
    await filter(`fix=${state}`);
    return copied(page, "#detail");
  };
  const follow = async (name, state) => run("bash", "-c", await advice(name, state));

  copySolver("advice");
  report("advice", "advice");
  assert.match(await follow("advice", "needs --whole-program"), /^\+.*long long count/m);
  await assertLegible();
  await follow("advice", "fixable");
  assert.match(read("advice/main.cu"), /&density, sizeof/);
  report("rest", "--fix", "advice");
  assert.match(await follow("rest", "needs --whole-program"), /\b0 left/);

  copySolver("whole");
  report("whole", "--diff", "--whole-program", "whole");
  assert.match(await follow("whole", "fixable"), /\b0 left/);

  // No fix may edit area.h, which is outside the paths.
  write("area.h", "inline int area(int n) { return n * n; }");
  write(
    "part/main.cu",
    `#include "../area.h"
    #include <stdlib.h>
    int main(int argc, char **argv) {
      int n = atoi(argv[1]);
      float *cells;
      cudaMalloc(&cells, n * n * sizeof(float));
      cudaMemset(cells, 0, area(n) * sizeof(float));
    }`,
  );
  report("part", "--diff", "--whole-program", "part");
  assert.match(await follow("part", "needs --unsafe-fixes"), /^\+.*sizeof\(float\) \* n \* n/m);
  await open("part", `${FINDINGS}&fix=not+fixable`);
  assert.match(await text("#detail .advice"), /no fix/);
  assert.doesNotMatch(await text("#detail"), /--(fix|whole-program|unsafe-fixes)/);
  report("unsafe", "--diff", "--unsafe-fixes", "part");
  await follow("unsafe", "fixable");
  assert.match(read("part/main.cu"), /sizeof\(float\) \* n \* n/);
}

async function adviceOnNoLint({ page, open, text }) {
  const source = (first, second) => `void f(void **p, int a, int b, bool flat) {
      int count = a * b; ${first}
      if (flat)
        count = a * a; ${second}
      cudaMalloc(p, count);
    }`;
  const openWith = async (name, ...comments) => {
    write(`${name}.cu`, source(...comments));
    report(name, `${name}.cu`);
    await open(name, FINDINGS);
  };
  await openWith("one", "", "// NOLINT");
  assert.match(await text("#detail .obstacle"), /NOLINT/);
  await openWith("both", "// NOLINT", "// NOLINT");
  assert.equal(await text("#count"), "0 findings");
  await openWith("neither", "", "");
  assert.match(run("bash", "-c", await copied(page, "#detail")), /\b0 left/);
}

async function afterAFix({ page, open, text, texts, assertLegible }) {
  const assertQuotesTheFiles = async () => {
    await page.click("#show-findings");
    const rows = (await texts(".row")).length;
    assert.ok(rows >= 3);
    for (let row = 0; row < rows; row++) {
      await page.click(`#row-${row}`);
      const [file, line, column] = (await text("#detail h2")).split(":");
      const there = read(file).split("\n")[line - 1];
      assert.equal(await text("#detail > .code .hit .source"), there);
      assert.ok(there.slice(column - 1).startsWith(await text("#detail > .code mark")));
      for (const note of await page.locator("#detail li:has(.code)").all()) {
        const [noted, at] = (await note.locator(".place").textContent()).split(":");
        assert.equal(await note.locator(".source").textContent(), read(noted).split("\n")[at - 1]);
      }
    }
  };

  copySolver("fixed");
  report("partly", "--fix", "fixed");
  await open("partly");
  assert.match(await text(".after-fix"), /\b1 fixed, [1-9] left/);
  assert.match(await text("#summary"), /^[1-9] findings left, 1 fixed/);
  assert.equal((await texts(".limit")).length, 1);
  await assertLegible();
  await assertQuotesTheFiles();
  assert.equal((await texts(".row .badge")).at(-1), "fixed");
  assert.match(await text("#detail > .code mark"), /^sizeof\(float\) \* nx \* ny \* nz$/);

  copySolver("finished");
  report("finished", "--fix", "--whole-program", "finished");
  await open("finished");
  assert.match(await text(".after-fix.complete"), /\b[1-9] fixed, 0 left/);
  assert.match(await text(".first.complete h2"), /\b2,?666\b/);
  assert.doesNotMatch(await text("#limits"), /\b419\b|high risk/);
  await page.click("#limit-0");
  await assertLegible();
  await assertQuotesTheFiles();
  await page.click("#show-directories");
  assert.deepEqual(await texts("#directories tbody tr"), []);
}

runTests(theCommandGivesThePagesAnswer, theCommandKeepsAssumptions, adviceOnFixes, adviceOnNoLint, afterAFix);
