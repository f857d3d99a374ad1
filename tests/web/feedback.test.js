import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import {
  PHONE,
  assertSeen,
  cellsOn,
  combosheet,
  launch,
  overflowOf,
  save,
  visit,
} from "./support.js";

const ONE_NUMBER = `def count(merged, count):
    for r in range(5):
        for c in range(6):
            if merged[r][c] >= 10:
                count[r][c] = 1  # <img src=x>
`;

let browser;
let pages;

before(async () => {
  browser = await launch();
  const board = save("board.txt", "DHDHDH/HDHDHD/DHDHDH/LLLDHD/HDRRRH");
  pages = join(dirname(board), "pages");
  mkdirSync(join(dirname(board), "class"));
  save("class/<b>.py", ONE_NUMBER);
  save("class/ann.py", "x = 1\ndef count(merged:\n");
  save("class/bo.pdf", "%PDF");
  const longLine = ONE_NUMBER.replace("<img src=x>", "and so on ".repeat(5));
  save("class/cy.py", longLine.replaceAll("    ", "\t"));
  const options = ["--phases", "Count,Compare", "--cases", board, "--feedback", pages];
  combosheet(["grade", join(dirname(board), "class"), ...options]);
});
after(() => browser.close());

async function openRunAt(page, sentence) {
  await page.locator("summary").click();
  await page.locator(".sentence", { hasText: sentence }).waitFor();
}

test("a fault is read on a phone, with what it should be beside it", () =>
  visit(
    browser,
    join(pages, "_b_.html"),
    async (page) => {
      assert.equal(await page.locator("h1").textContent(), "Feedback for <b>");
      assert.equal(await page.locator(".verdicts").textContent(), "Count ✕ wrong");
      assert.equal(await page.locator(".missing").textContent(), "Not written: Compare");
      assert.match(await page.locator(".finding > .error").textContent(), /F12 is light and F13/);
      assert.equal((await cellsOn(page, ".comparison [data-layer=board]")).F13, "1");
      const theirs = await cellsOn(page, ".comparison [data-layer=count]:not(.should-be)");
      const right = await cellsOn(page, ".comparison .should-be");
      assert.deepEqual([theirs.D36, theirs.F37, right.D36, right.F37], ["1", "1", "2", "1"]);
      const [left, beside] = await page
        .locator(".comparison [data-layer=count]")
        .evaluateAll((grids) =>
          grids.map((grid) => [grid.offsetTop, grid.scrollWidth - grid.clientWidth]),
        );
      assert.deepEqual([left, beside[1]], [beside, 0]);
      assert.match(await page.locator(".excerpt [aria-current]").textContent(), /<img src=x>/);
      assert.equal(await overflowOf(page), 0);
    },
    PHONE,
  ));

test("the run is stepped on a phone, with the cell and the line in view", () =>
  visit(
    browser,
    join(pages, "_b_.html"),
    async (page) => {
      await openRunAt(page, "F37 becomes 1");
      await assertSeen(page, ".stage [title=F37]", ".stage .code [aria-current]", ".back");
      await page.locator(".back").click();
      assert.equal((await cellsOn(page)).F37, "");
      await page.keyboard.press("ArrowRight");
      assert.equal((await cellsOn(page)).F37, "1");
    },
    PHONE,
  ));

test("every cell that the code reads is on show, from its first step to the line at fault", () =>
  visit(
    browser,
    join(pages, "_b_.html"),
    async (page) => {
      await openRunAt(page, "F37 becomes 1");
      await page.locator(".toStart").click();
      const [, count] = (await page.locator(".footer .caption").textContent()).match(
        /^Count · step 1 of (\d+)$/,
      );
      const read = new Set();
      for (let step = 1; step < count; step++) {
        const cell = (await page.locator(".sentence").textContent()).match(/from ([A-Z]\d+)/);
        if (cell) read.add(cell[1]);
        if (cell) await assertSeen(page, `.stage [title=${cell[1]}]`);
        await page.keyboard.press("ArrowRight");
      }
      assert.equal(read.size, 30);
      assert.match(await page.locator(".sentence").textContent(), /line 5/);
      assert.match(await page.locator(".stage .code [aria-current]").textContent(), /= 1 {2}#/);
    },
    PHONE,
  ));

test("a phase that writes two layers shows both where they fit, and its line at any width", async () => {
  const code = `def group(board, group, members):
    for r in range(13):
        for c in range(6):
            if board[r][c]:
                group[r][c] = 1
                members[r][c] = 99
`;
  const options = ["--rules", "puyo", "--feedback", pages + "-puyo"];
  combosheet(["grade", save("di.py", code), ...options]);
  const look = async (page) => {
    await openRunAt(page, "becomes");
    const isPhone = page.viewportSize().width === PHONE.viewport.width;
    const keys = isPhone ? ["board", "members"] : ["board", "group", "members"];
    const grids = keys.map((key) => `.stage [data-layer=${key}]`);
    await assertSeen(page, ...grids, ".stage .code [aria-current]");
    assert.equal(await overflowOf(page), 0);
  };
  for (const [width, height] of [
    [360, 640],
    [900, 720],
    [1280, 720],
    [1920, 1080],
  ])
    await visit(browser, join(pages + "-puyo", "di.html"), look, { viewport: { width, height } });
});

test("a line that wraps stays inside its loop, also when tabs indent it", () =>
  visit(
    browser,
    join(pages, "cy.html"),
    async (page) => {
      const [above, lit] = await page.locator(".excerpt li").evaluateAll((lines) =>
        lines.slice(2, 4).map((line) => {
          const code = document.createRange();
          code.selectNodeContents(line);
          code.setStartAfter(line.querySelector(".indent"));
          return [...code.getClientRects()].map(({ left, top }) => ({ left, top }));
        }),
      );
      const [start] = lit;
      const wrapped = lit.filter(({ top }) => top > start.top);
      assert.ok(start.left > above[0].left && start.left < PHONE.viewport.width / 3);
      assert.ok(wrapped.length > 0 && wrapped.every(({ left }) => left > start.left));
    },
    PHONE,
  ));

test("code that does not run shows its line, and no code says so", async () => {
  await visit(browser, join(pages, "ann.html"), async (page) => {
    assert.match(await page.locator("main").textContent(), /ann\.py, line 2: SyntaxError/);
    assert.equal(await page.locator(".excerpt [aria-current]").textContent(), "def count(merged:");
  });
  await visit(browser, join(pages, "bo.html"), async (page) => {
    assert.match(await page.locator("main").textContent(), /No code was found/);
  });
});
