// What is on the screen, and not only in the page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  PAD,
  PUYO,
  PHONE,
  SCREENS,
  assertSeen,
  exportPage,
  giveEyes,
  isFirefox,
  launch,
  resources,
  save,
  traceOf,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const ALSO_SIDEWAYS = ["pad", "puyo", "a wrong phase"];
const SWAPPED = "RBWCGM/GRMOBW/BRGWCO/WCMORB/OGBCMW/MWORGC";
const UNMARKED = save(
  "unmarked.py",
  `def combo_wide(board, horizontal):
    for r in range(len(board)):
        for c in range(len(board[0])):
            horizontal[r][c] = board[r][c]  # this line is too long for a phone
`,
);

// By the engine's trace, not by the page's own idea. A small screen has room for one layer, so a
// user's line that reads one layer and writes another is about the cell that it writes.
function cellsUnderDiscussion({ sentence, reads, writes, line }) {
  const named = sentence.match(/\b[A-Z]{1,2}\d+\b/g) ?? [];
  const written = writes.filter(({ after }) => after).map(({ cell }) => cell);
  const namedAndWritten = named.filter((cell) => written.includes(cell)).slice(0, 1);
  if (line.includes(":") && namedAndWritten.length > 0) return namedAndWritten;
  if (named.length > 0) return [named[0], ...namedAndWritten];
  return (written.length > 0 ? written : writes.length > 0 ? [] : reads).slice(0, 1);
}

// Runs in the page, since a message for each of thousands of steps would take minutes.
function walk(steps) {
  const unseen = [];
  for (const [at, cells] of steps.entries()) {
    document.querySelector("button.step").click();
    const parts = [".sentence", "button.back", "button.step", "[type=range]"];
    if (document.querySelector(".code [aria-current]")) parts.push(".code [aria-current]");
    parts.push(...cells.map((cell) => `.grid:not(.should-be) [title=${cell}]`));
    for (const part of parts) {
      if (!document.isSeen(document.querySelector(part))) unseen.push(`step ${at + 1}: ${part}`);
    }
  }
  return unseen;
}

const runs = {
  pad: [PAD, "--skyfall", "on", "--seed", "7"],
  puyo: PUYO,
  match3: [SWAPPED, "--rules", "match3", "--move", "D9-E9"],
  diagonals: ["RBWC/GRMO/BRGW/WCMO", "--rules", "diagonals", "--move", "E11-F11"],
  squares: ["RRWC/RRMO/BGGW/WGGO", "--rules", "squares"],
  "a wrong phase": [PAD, "--code", UNMARKED, "--to", "Compare"],
  "puyo in VBA": [...PUYO, "--code", join(resources, "examples/code/puyo.bas"), "--to", "step:150"],
  "a board too large for the screen": [
    Array(9).fill("RBGLDH".repeat(5)).join("/"),
    "--to",
    "step:40",
  ],
};
for (const [name, options] of Object.entries(runs)) {
  if (isFirefox && !["pad", "puyo"].includes(name)) continue;
  test(`${name}: every step has its cell, line, sentence and controls in view`, async () => {
    const trace = traceOf(options.includes("--to") ? options.slice(0, -2) : options);
    const { path } = exportPage([...options, "--at", "step:0"]);
    for (const [screen, viewport] of Object.entries(SCREENS)) {
      if (screen === "sideways" && !ALSO_SIDEWAYS.includes(name)) continue;
      const look = async (page) => {
        const count = Number(await page.getAttribute("[type=range]", "max"));
        const steps = trace.slice(0, count).map(cellsUnderDiscussion);
        assert.ok(steps.filter((cells) => cells.length > 0).length > count / 10);
        await giveEyes(page);
        assert.deepEqual((await page.evaluate(walk, steps)).slice(0, 5), [], screen);
        assert.match(await page.textContent(".footer .caption"), new RegExp(`step ${count} `));
      };
      await visit(browser, path, look, { viewport });
    }
  });
}

const shownGrids = (page) =>
  page
    .locator(".grid:visible h2")
    .evaluateAll((titles) => titles.map((title) => title.firstChild.data));
const shownRows = (page) =>
  page.locator("[data-layer=board] th[scope=row]:visible").allTextContents();

test("a phone shows the board and the layer at work, without the empty top rows", async () => {
  const { path } = exportPage([...PUYO, "--at", "Count"]);
  const look = async (page) => {
    assert.deepEqual(await shownGrids(page), ["Board", "Count"]);
    assert.deepEqual(await shownRows(page), ["16", "17", "18", "19", "20", "21"]);
    const fontSize = (cell) => parseFloat(document.defaultView.getComputedStyle(cell).fontSize);
    assert.ok((await page.locator(".grid:visible [title=D63]").evaluate(fontSize)) >= 14);

    await page.setViewportSize(SCREENS.laptop);
    await page.locator("[data-layer=group]:visible").waitFor();
    assert.deepEqual(await shownGrids(page), ["Board", "Group", "Members", "Count"]);
    assert.equal((await shownRows(page)).length, 13);
  };
  await visit(browser, path, look, PHONE);
});

test("the way to a wrong write brings its cell, its line and the right value into view", async () => {
  const { path } = exportPage([PAD, "--code", UNMARKED, "--at", "end"]);
  for (const [screen, viewport] of Object.entries(SCREENS)) {
    const look = async (page) => {
      await page.click(".stage > .error button");
      await assertSeen(page, ".is-wrong[title=D18]", ".should-be:visible [title=D18]");
      await assertSeen(page, "[data-line='unmarked.py:4'][aria-current]", ".sentence");
      if (screen === "laptop") await assertSeen(page, "[data-layer=count]:visible");
    };
    await visit(browser, path, look, { viewport });
  }
});
