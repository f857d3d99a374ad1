import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  PHONE,
  assertSeen,
  cellsOn,
  exportPage,
  jumpTo,
  launch,
  overflowOf,
  plain,
  resources,
  save,
  visit,
} from "./support.js";
import { feedbackOn, give, lessonPath, press, tap } from "./student.js";

const browser = await launch();
after(() => browser.close());

// What "Show me" gives away on another device.
async function shownAnswer(path, number) {
  let goal;
  const peek = async (page) => {
    await press(page, "Show me");
    goal = await cellsOn(page, ".answer");
  };
  await visit(browser, path, peek, { hash: `#page=${number}` });
  return goal;
}

// Fills in the grid by tapping, as a student would.
async function predict(page, goal) {
  const start = await cellsOn(page, ".answer");
  const isOfOrbs = (await page.locator(".answer [aria-pressed]").count()) > 0;
  const differing = Object.keys(goal).filter((address) => goal[address] !== start[address]);
  const numberField = page.locator(".question label input");
  for (const address of isOfOrbs ? differing.reverse() : differing) {
    if (await numberField.count()) await numberField.fill(goal[address]);
    if (isOfOrbs) {
      const now = await cellsOn(page, ".answer");
      if (now[address] === goal[address] || !goal[address]) continue;
      await tap(
        page,
        differing.find((from) => now[from] === goal[address] && now[from] !== goal[from]),
      );
    }
    await tap(page, address);
  }
  await press(page, "Check");
}

for (const name of readdirSync(join(resources, "lessons")).filter((n) => n.endsWith(".json"))) {
  test(`${name} can be read and answered on a phone`, async () => {
    const { pages } = JSON.parse(readFileSync(lessonPath(name))).lesson;
    const { path } = exportPage([lessonPath(name)]);
    const play = async (page) => {
      for (const [index, { text, question }] of pages.entries()) {
        assert.equal(await page.textContent(".page-text p"), plain(text.en));
        assert.equal(await overflowOf(page), 0);
        if (question?.write) {
          assert.match(await page.textContent(".question"), /the program checks/);
        } else if (question) {
          for (const [answer, reply] of Object.entries(question.wrong ?? {})) {
            await give(page, question, answer);
            assert.equal(await feedbackOn(page), plain(reply.en));
            await assertSeen(page, ".question > .message");
          }
          await (question.predict
            ? predict(page, await shownAnswer(path, index + 1))
            : give(page, question, question.answer));
          assert.equal(await feedbackOn(page), `✓ Correct. ${plain(question.because.en)}`);
          await assertSeen(page, ".question > .message");
        }
        await page.click(".next");
      }
      const asked = pages.filter(({ question }) => question && !question.write).length;
      const score = asked > 0 ? `You answered ${asked} out of ${asked} correctly.` : "";
      assert.equal(await page.textContent(".score"), score);
    };
    await visit(browser, path, play, PHONE);
  });
}

test("wrong answers get the program's replies, and hints come one at a time", async () => {
  await visit(browser, exportPage([lessonPath("pad-2-scan.json")]).path, async (page) => {
    for (const [typed, reply] of [
      ["", "Type a number first."],
      ["1,000", "1000 is too large."],
      ["-1", "-1 is too small."],
      ["Fire", "“fire” is a colour's name, and the answer is a number."],
      ["constructor", "“constructor” is not a whole number."],
    ]) {
      await give(page, {}, typed);
      assert.equal(await feedbackOn(page), reply);
    }
    await press(page, "Hint");
    assert.match(await page.textContent(".hints"), /^Count D12 itself/);
    await give(page, {}, " ３ ");
    assert.match(await page.textContent(".variables"), /length 3/);

    await page.keyboard.press("Enter"); // The focus has gone on to Next.
    await press(page, "Check");
    assert.match(await feedbackOn(page), /not filled anything in/);
    for (const address of ["E15", "F15", "G15", "F18", "G18", "H18"]) await tap(page, address);
    await press(page, "Check");
    assert.match(
      await feedbackOn(page),
      /^Crosses show the wrong cells \(1 in all\). H15 should be marked./,
    );
    await page.focus(".answer .cell[title=G15]");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await press(page, "Check");
    assert.match(await feedbackOn(page), /^✓ Correct/);

    await jumpTo(page, "#page=8");
    await page.click(".next");
    assert.equal(await page.textContent(".score"), "You answered 2 out of 4 correctly.");
  });
});

test("a lesson's words stay text", async () => {
  const markup = "<b>%1</b> </script> &lt;";
  const question = {
    text: markup,
    choices: [{ text: markup }, { text: "b" }],
    answer: 1,
    hint: markup,
    because: markup,
  };
  const lesson = { title: markup, pages: [{ at: "start", text: markup, question }] };
  const boards = [{ name: "A", cells: "RRR/BGB" }];
  const file = save(
    "odd.json",
    JSON.stringify({ format: "combosheet", version: 1, boards, lesson }),
  );
  await visit(browser, exportPage([file]).path, async (page) => {
    await press(page, "Hint");
    for (const place of ["h1", ".page-text p", "legend", ".choice", ".hints p"])
      assert.equal(await page.textContent(place), markup);
    await page.click(".choice");
    assert.equal(await feedbackOn(page), `✓ Correct. ${markup}`);
  });
});

test(
  "it is in the language of the export",
  { skip: !process.env.COMBOSHEET_JAPANESE },
  async () => {
    await visit(browser, exportPage([lessonPath("pad-2-scan.json")], "ja").path, async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), "ja");
      assert.equal(await page.title(), "横の並びと縦の並び");
      assert.doesNotMatch(await page.textContent(".page-question"), /Check|Hint|Skip|Show me/);
      assert.match(await page.textContent(".sentence"), /[ぁ-ん]/);
    });
  },
);
