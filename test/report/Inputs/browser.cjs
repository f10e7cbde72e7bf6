// What the tests of the HTML report share. Each is run as: FILE DIRECTORY CHROMIUM
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [directory, executablePath] = process.argv.slice(2);
const WIDE = { width: 1400, height: 900 };
const NARROW = { width: 360, height: 640 };

// The text whose contrast with what lies behind it is under WCAG AA's 4.5.
function faintText() {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (const color of ["white", ...layers]) {
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const faint = [];
  for (const node of document.body.querySelectorAll("*")) {
    const text = node.placeholder ?? [...node.childNodes].map((child) => child.data ?? "").join("");
    if (!text.trim() || !node.checkVisibility()) continue;
    const behind = [];
    for (let above = node; above; above = above.parentElement) {
      const { backgroundColor, opacity } = getComputedStyle(above);
      behind.unshift(backgroundColor);
      if (opacity !== "1") faint.push(`${text}: translucent`);
    }
    const { color } = getComputedStyle(node, node.placeholder && "::placeholder");
    const [dark, light] = [luminance(behind), luminance([...behind, color])].sort((a, b) => a - b);
    const ratio = (light + 0.05) / (dark + 0.05);
    if (ratio < 4.5) faint.push(`${text}: ${ratio.toFixed(2)}`);
  }
  return faint;
}

// What sticks out at the side of the screen.
const offScreen = () =>
  [...document.body.querySelectorAll("*")]
    .filter((node) => node.checkVisibility() && node.getBoundingClientRect().right > innerWidth + 1)
    .map((node) => node.className || node.tagName);

function reader(page) {
  const self = {
    page,
    open: (name, hash = "") => page.goto(`${pathToFileURL(`${directory}/${name}.html`)}${hash}`),
    // Opens a copy of a page whose data `edit` has changed, for the cases that no
    // small program gives.
    openEdited(name, edit, hash) {
      const html = fs.readFileSync(`${directory}/${name}.html`, "utf8");
      const edited = html.replace(/(?<=type="application\/json">)[^<]*/, (json) => {
        const data = JSON.parse(json);
        edit(data);
        return JSON.stringify(data).replaceAll("<", "\\u003c");
      });
      fs.writeFileSync(`${directory}/${name}-edited.html`, edited);
      return self.open(`${name}-edited`, hash);
    },
    text: (selector) => page.textContent(selector),
    texts: (selector) => page.locator(selector).allTextContents(),
    filter: (name) => page.click(`[data-filter="${name}"]`),
    places: () => self.texts(".row .file"),
    cells: (table) =>
      page.$$eval(`${table} tbody tr`, (rows) => rows.map((r) => [...r.cells].map((c) => c.textContent))),

    // The page is drawn again only once the browser has announced the change.
    async back() {
      await page.evaluate(
        () => new Promise((done) => (addEventListener("hashchange", () => done()), history.back())),
      );
    },
    async assertInView(selector) {
      const box = await page.locator(selector).first().boundingBox();
      const { width, height } = page.viewportSize();
      assert.ok(box && box.x >= 0 && box.y >= 0, selector);
      assert.ok(box.x + box.width <= width && box.y + box.height <= height, selector);
    },
    async assertFocusShows() {
      const focus = await page.evaluate(() => {
        const node = document.activeElement;
        const { top, bottom, width } = node.getBoundingClientRect();
        const shows = getComputedStyle(node).outlineStyle !== "none";
        return node !== document.body && shows && width > 0 && bottom > 0 && top < innerHeight
          ? "shows"
          : node.outerHTML.slice(0, 100);
      });
      assert.equal(focus, "shows");
    },
    // What is on the page now can be read wide and narrow, light and dark.
    async assertLegible() {
      for (const viewport of [NARROW, { width: 640, height: 800 }, WIDE]) {
        await page.setViewportSize(viewport);
        assert.deepEqual(await page.evaluate(offScreen), []);
      }
      for (const colorScheme of ["dark", "light"]) {
        await page.emulateMedia({ colorScheme });
        assert.deepEqual(await page.evaluate(faintText), []);
      }
    },
  };
  return self;
}

// Gives each test a reader who has no marks and no history yet.
async function runTests(...tests) {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  try {
    for (const test of tests) {
      console.log(test.name);
      const page = await browser.newPage({ viewport: WIDE });
      const surprises = [];
      page.on("pageerror", (error) => surprises.push(error));
      page.on("console", (message) => surprises.push(message.text()));
      page.on("request", (request) => request.isNavigationRequest() || surprises.push(request.url()));
      await test(reader(page));
      assert.deepEqual(surprises, []);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}

module.exports = { NARROW, directory, runTests };
