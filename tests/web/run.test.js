import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import {
  PAD,
  PUYO,
  cellsOn,
  combosheet,
  exportPage,
  jumpTo,
  launch,
  overflowOf,
  plain,
  resources,
  save,
  traceOf,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const example = (name) => join(resources, "examples/code", name);
const SHORT_RUNS = save(
  "short.py",
  `def combo_wide(board, horizontal):
    for r in range(len(board)):
        print("row", r)
        for c in range(len(board[0])):
            horizontal[r][c] = board[r][c]
`,
);

function seededNumbers(seed) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below;
}

function sheetAt(board, step) {
  const options = ["--at", `step:${step}`, "--layers", "--cells", "digits", "--format", "csv"];
  const { stdout } = combosheet(["export", ...board, ...options, "-o", "-"]);
  const rows = stdout.split(/\r?\n/).map((row) => row.split(","));
  return (address) => rows[Number(address.slice(1)) - 1][address.charCodeAt(0) - 65];
}

async function stepOn(page) {
  return Number((await page.textContent(".footer .caption")).match(/step ([\d,]+)/)?.[1] ?? 0);
}

const runs = {
  "pad with skyfall": [PAD, "--skyfall", "on", "--seed", "7"],
  "pad with a move and the robot": [PAD, "--move", "D9-E9-E10", "--grouping", "robot"],
  puyo: PUYO,
  "puyo with the sweep": [...PUYO, "--grouping", "sweep"],
  "diagonals with a swap": ["RBWC/GRMO/BRGW/WCMO", "--rules", "diagonals", "--move", "E11-F11"],
  "pad in VBA": [PAD, "--code", example("pad.bas")],
  "pad in Python": [PAD, "--skyfall", "on", "--code", example("pad.py")],
  "puyo in VBA": [...PUYO, "--code", example("puyo.bas")],
};
for (const [name, board] of Object.entries(runs)) {
  test(`${name}: random steps show the engine's cells, line and sentence`, async () => {
    const trace = traceOf(board);
    const { path, notes } = exportPage(board);
    assert.equal(notes, "");
    assert.ok(statSync(path).size < 500_000);
    const random = seededNumbers(name.length);
    await visit(browser, path, async (page) => {
      for (let round = 0; round < 12; round++) {
        const step = trace[random(trace.length)];
        await jumpTo(page, `#step=${step.step}`);
        const valueAt = sheetAt(board, step.step);
        const shown = Object.entries(await cellsOn(page));
        assert.ok(shown.length >= 90);
        for (const [address, value] of shown)
          assert.equal(Number(value), Number(valueAt(address)), `${address}, step ${step.step}`);
        assert.equal(await page.textContent(".sentence"), plain(step.sentence));

        const lit = page.locator(".code [aria-current]");
        const isBetweenOwnLines = board.includes("--code") && !step.line.includes(":");
        if (!isBetweenOwnLines) {
          assert.equal(await lit.getAttribute("data-line"), step.line);
          assert.equal((await lit.textContent()).trim(), step.code.trim());
        }
        for (const address of step.reads)
          assert.match(await page.getAttribute(`.cell[title=${address}]`, "class"), /is-read/);
      }
    });
  });
}

test("buttons, keys, the timeline and play move through the run", async () => {
  const trace = traceOf([PAD]);
  const endOf = (phase) => trace.findLast((step) => step.phase === phase && step.wave === 1).step;
  const drive = async (page) => {
    const expectStep = async (step) => assert.equal(await stepOn(page), step);
    await expectStep(120);
    await page.getByRole("button", { name: "Step", exact: true }).tap();
    await expectStep(121);
    await page.getByRole("button", { name: "Step back" }).tap();
    await page.keyboard.press("ArrowLeft");
    await expectStep(119);
    await page.getByRole("button", { name: /^(✓ )?Count / }).tap();
    await expectStep(endOf("Count"));
    await page.keyboard.press("Shift+ArrowLeft");
    await expectStep(endOf("Compare"));
    await page.keyboard.press("End");
    await expectStep(trace.length);
    await page.getByRole("slider", { name: "Timeline" }).fill("40");
    await expectStep(40);
    await page.waitForURL(/#step=40$/);
    await page.getByRole("button", { name: "Animate" }).tap();
    await page.locator(".caption", { hasText: /step (4[2-9]|[5-9]\d) / }).waitFor();
    await page.getByRole("button", { name: "Pause" }).tap();
    await page.getByRole("button", { name: "Animate" }).waitFor();
  };
  await visit(browser, exportPage([PAD]).path, drive, { hash: "#step=120", hasTouch: true });
});

test("a phase that did not run says so, and one that ran in an earlier wave goes there", async () => {
  const lastDrop = traceOf([PAD]).findLast(({ phase }) => phase === "Drop_Combo");
  await visit(browser, exportPage([PAD]).path, async (page) => {
    assert.ok(await page.getByRole("button", { name: "Color_First did not run" }).isDisabled());
    await page.keyboard.press("End");
    await page.getByRole("button", { name: /Drop_Combo/ }).click();
    assert.equal(await stepOn(page), lastDrop.step);
  });
});

test("the arrow keys work after a click on the code", async () => {
  await visit(browser, exportPage([PAD]).path, async (page) => {
    await page.click(".code li");
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepOn(page), 1);
  });
});

test("variables are those of the trace", async () => {
  const step = traceOf([PAD]).find(({ line }, at) => at > 30 && line === "wide.visit");
  await visit(browser, exportPage([PAD, "--at", `step:${step.step}`]).path, async (page) => {
    const cell = step.variables.find(({ name }) => name === "cell").after;
    assert.ok((await page.locator(".variable").allTextContents()).includes(`cell ${cell} changed`));
  });
});

test("a mistake is told, marked, and shown beside what it should be", async () => {
  await visit(browser, exportPage([PAD, "--code", SHORT_RUNS]).path, async (page) => {
    assert.match(await page.textContent(".phases .different"), /Combo_Wide/);
    assert.match(await page.textContent(".stage > .error"), /D18/);
    await page.getByRole("button", { name: "Show the line that wrote it" }).click();
    assert.equal(await page.getAttribute(".code [aria-current]", "data-line"), "short.py:5");
    assert.equal((await cellsOn(page, ".grid:has(.is-wrong)")).D18, "4");
    assert.equal((await cellsOn(page, ".should-be")).D18, "40");
    assert.equal(await page.textContent(".output .lines"), "row 0\nrow 1\nrow 2\nrow 3");
  });
});

test("a new address is not written over by the step before it", async () => {
  await visit(browser, exportPage([PAD]).path, async (page) => {
    // The timer for the address fires after the address has changed, and before the page is told.
    await page.evaluate(() => {
      const view = document.defaultView;
      let waiting;
      view.setTimeout = (action) => (waiting = action);
      view.dispatchEvent(new view.KeyboardEvent("keydown", { key: "End" }));
      view.location.hash = "#step=7";
      waiting();
    });
    await page.locator(".caption", { hasText: /step 7 / }).waitFor();
  });
});

test("--from and --to bound the page", async () => {
  const { path } = exportPage([PAD, "--from", "step:10", "--to", "step:20"]);
  await visit(browser, path, async (page) => {
    assert.equal(await stepOn(page), 10);
    await jumpTo(page, "#step=999");
    assert.equal(await stepOn(page), 20);
    await jumpTo(page, "#step=nonsense");
    assert.equal(await stepOn(page), 10);
  });
});

test("the longest run that goes by step is under 500 KB", () => {
  const random = seededNumbers(8);
  const queue = Array.from({ length: 600 }, () => "RB"[random(2)].repeat(3)).join("");
  const { path, notes } = exportPage([PAD, "--skyfall", queue, "--to", "step:20000"]);
  assert.equal(notes, "");
  assert.ok(statSync(path).size < 500_000);
});

test("a long run goes by group, and says so", async () => {
  const board = [PAD, "--skyfall", "R".repeat(1200)];
  const { path, notes } = exportPage(board);
  assert.match(notes, /at most 20000. This one stops at each group/);
  await visit(browser, path, async (page) => {
    assert.match(await page.textContent("p.message"), /each group/);
    await page.keyboard.press("End");
    assert.ok((await stepOn(page)) > 20_000);
  });
});

test("names, notes, code and output stay text", async () => {
  const markup = `</script></title><img src=x onerror="alert(1)"> &amp; %2 $& <!--`;
  const boards = [{ name: markup, notes: markup, cells: PAD }];
  const file = save("odd.json", JSON.stringify({ format: "combosheet", version: 1, boards }));
  const code = save("odd.py", `def combo_wide(board, horizontal):\n    print('${markup}')\n`);
  await visit(
    browser,
    exportPage([file, "--code", code, "--at", "Combo_Wide"]).path,
    async (page) => {
      assert.equal(await page.title(), markup);
      for (const place of ["h1", ".notes p", ".output .lines"])
        assert.equal(await page.textContent(place), markup);
      assert.ok((await page.textContent(".code")).includes(markup));
      assert.equal(await page.locator("img").count(), 0);
    },
  );
});

test("it fits 360 pixels, in light and dark", async () => {
  const backgrounds = new Set();
  for (const board of [[PAD, "--code", SHORT_RUNS], PUYO, ["RRRBBBGGG".repeat(3)]]) {
    const { path } = exportPage([...board, "--at", "Count"]);
    for (const colorScheme of ["light", "dark"]) {
      const look = async (page) => {
        assert.equal(await overflowOf(page), 0);
        const background = (body) => document.defaultView.getComputedStyle(body).backgroundColor;
        backgrounds.add(await page.locator("body").evaluate(background));
      };
      await visit(browser, path, look, { colorScheme, viewport: { width: 360, height: 640 } });
    }
  }
  assert.equal(backgrounds.size, 2);
});

test("every kind of orb has a colour of its own", async () => {
  await visit(browser, exportPage(["RBGLDHJPM"]).path, async (page) => {
    const colours = await page.$$eval(".orb .face", (faces) =>
      faces.map((face) => document.defaultView.getComputedStyle(face).backgroundColor),
    );
    assert.equal(new Set(colours).size, 9);
    assert.ok(!colours.includes("rgba(0, 0, 0, 0)"));
  });
});

test("a screen reader finds tables with addresses, and orbs by name", async () => {
  await visit(browser, exportPage([PAD]).path, async (page) => {
    const board = page.getByRole("table", { name: "Board" });
    assert.deepEqual(await board.getByRole("columnheader").allTextContents(), [..."DEFGHI"]);
    assert.equal(await board.getByRole("rowheader").first().textContent(), "9");
    assert.equal(await board.getByRole("cell", { name: "fire" }).count(), 5);
    assert.equal(await page.getAttribute(".sentence", "aria-live"), "polite");
  });
});

test("it works in a site's sandboxed frame", async () => {
  const { path } = exportPage([PAD]);
  const escaped = readFileSync(path, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  for (const source of [`src="${basename(path)}"`, `srcdoc="${escaped}"`]) {
    const site = save(
      "site.html",
      `<iframe sandbox="allow-scripts" width="640" height="480" ${source}></iframe>`,
    );
    await visit(browser, site, async (page) => {
      const frame = page.frameLocator("iframe");
      await frame.getByRole("button", { name: "Step", exact: true }).click();
      assert.match(await frame.locator(".footer .caption").textContent(), /step 1 of/);
      await page.waitForTimeout(500); // By then it has tried to change its address.
    });
  }
});
