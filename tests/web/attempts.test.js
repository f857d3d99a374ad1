// What a lesson remembers of a student's work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { feedbackOn, give, lessonPath, press, tap } from "./student.js";
import {
  PHONE,
  SCREENS,
  assertSeen,
  cellsOn,
  exportPage,
  jumpTo,
  launch,
  save,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const { path } = exportPage([lessonPath("pad-2-scan.json")]);
const FORGET = "Forget my answers and start again";
const resultsOn = (page) => page.locator(".results b").allTextContents();
const waitForPage = (page, number) => page.getByText(`page ${number} of`).waitFor();

async function reload(page) {
  await page.reload();
  await page.locator("main").waitFor();
}

test("answers, hints and half a prediction last through Previous, a reload and Back", () =>
  visit(
    browser,
    path,
    async (page) => {
      await give(page, {}, 3);
      await page.click(".next");
      await tap(page, "E15");
      await press(page, "Hint");
      const hint = await page.textContent(".hints");

      const ways = {
        async previous() {
          await page.click(".previous");
          assert.match(await feedbackOn(page), /^✓ Correct/);
          await page.click(".next");
        },
        reload: () => reload(page),
        async back() {
          await page.click(".next");
          await page.evaluate("history.back()");
        },
      };
      for (const [name, leaveAndReturn] of Object.entries(ways)) {
        await leaveAndReturn();
        await waitForPage(page, 2);
        const { E15, F15 } = await cellsOn(page, ".answer");
        assert.deepEqual([E15, F15, await page.textContent(".hints")], ["20", "2", hint], name);
      }
      await jumpTo(page, "#page=9");
      await reload(page);
      assert.equal(await page.textContent(".score"), "You answered 1 out of 4 correctly.");
    },
    PHONE,
  ));

test("the last page says how each question went, and an answer that was shown is not right", () =>
  visit(browser, path, async (page) => {
    await press(page, "Show me");
    await reload(page);
    assert.ok(await page.isDisabled(".question input"));
    await jumpTo(page, "#page=4");
    await give(page, {}, 99);
    await jumpTo(page, "#page=9");
    const toWrite = "Write this in ComboSheet";
    const untried = "Not answered yet";
    const expected = [
      "The answer was shown",
      untried,
      "Not correct yet",
      toWrite,
      untried,
      toWrite,
    ];
    assert.deepEqual(await resultsOn(page), expected);
    assert.equal(await page.textContent(".score"), "You answered 0 out of 4 correctly.");
    assert.match(await page.textContent(".what-next"), /go back to the questions/);

    await press(page, "Go to page 4");
    await give(page, {}, 1);
    await jumpTo(page, "#page=9");
    assert.equal((await resultsOn(page))[2], "✓ Correct after another try");

    await press(page, FORGET);
    await waitForPage(page, 1);
    await reload(page);
    await give(page, {}, 3);
    await jumpTo(page, "#page=9");
    assert.deepEqual((await resultsOn(page)).slice(0, 3), [
      "✓ Correct the first time",
      untried,
      untried,
    ]);
  }));

test("an answer does not count for a question that its teacher has changed", async () => {
  const lessonWith = (answer) => {
    const pages = [{ at: "start", text: "Look.", question: { text: "How many?", answer } }];
    const boards = [{ name: "A", cells: "RRR/BGB" }];
    const file = { format: "combosheet", version: 1, boards, lesson: { title: "Quiz", pages } };
    return readFileSync(exportPage([save("quiz.json", JSON.stringify(file))]).path);
  };
  await visit(browser, save("quiz.html", lessonWith(1)), async (page) => {
    await give(page, {}, 1);
    await reload(page);
    assert.match(await feedbackOn(page), /^✓ Correct/);
    save("quiz.html", lessonWith(2));
    await reload(page);
    assert.equal(await feedbackOn(page), "");
  });
});

test("a second tab takes up an answer, and does not write over it", async () => {
  const device = await browser.newContext();
  const tabs = [await device.newPage(), await device.newPage()];
  for (const tab of tabs) {
    await tab.goto(pathToFileURL(path).href);
    await waitForPage(tab, 1);
  }
  await tabs[0].bringToFront();
  await give(tabs[0], {}, 3);
  await tabs[1].bringToFront();
  await tabs[1].locator(".question > .success").waitFor();
  assert.ok(await tabs[1].isDisabled(".question input"));
  await device.close();
});

test("where storage is refused, answers last for as long as the page is open", async () => {
  const frame = `<iframe sandbox="allow-scripts" width="900" height="700" src="${basename(path)}">`;
  await visit(browser, save("site.html", frame), async (site) => {
    const page = site.frameLocator("iframe");
    await page.locator(".question input").fill("3");
    await press(page, "Check");
    await page.locator(".next").click();
    await page.locator(".previous").click();
    assert.match(await page.locator(".question > .message").textContent(), /^✓ Correct/);
    assert.equal(await page.locator(".kept").textContent(), FORGET);
  });
});

test("a reply comes into view, and no line of a hint's code is cut off", async () => {
  for (const viewport of Object.values(SCREENS)) {
    const look = async (page) => {
      await give(page, {}, 99);
      await assertSeen(page, ".question > .message");
      await jumpTo(page, "#page=6");
      while (await page.isEnabled(".hint")) await press(page, "Hint");
      const hiddenWidths = await page.$$eval(".hints details", (listings) =>
        listings.map((listing) => {
          listing.open = true;
          const { scrollWidth, clientWidth } = listing.closest(".message");
          return (
            scrollWidth -
            clientWidth +
            listing.lastChild.scrollWidth -
            listing.lastChild.clientWidth
          );
        }),
      );
      assert.deepEqual(new Set(hiddenWidths), new Set([0]));
    };
    await visit(browser, path, look, { viewport });
  }
});

test("stepping a lesson shows a layer that its page did not choose, when a step is about it", () =>
  visit(
    browser,
    path,
    async (page) => {
      assert.equal(await page.locator(".grid:visible").count(), 1);
      while (!/marked in Horizontal/.test(await page.textContent(".sentence")))
        await page.keyboard.press("ArrowRight");
      await assertSeen(page, "[title=D18]", ".code [aria-current]", ".sentence", "button.step");
    },
    PHONE,
  ));
