// What a student does on the pages of a lesson.
import { join } from "node:path";
import { resources } from "./support.js";

export const lessonPath = (name) => join(resources, "lessons", name);
export const feedbackOn = (page) => page.textContent(".question > .message");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const tap = (page, address) => page.click(`.answer .cell[title=${address}]`);

export async function give(page, question, answer) {
  if (question.choices)
    return page
      .locator(".choice")
      .nth(answer - 1)
      .click();
  await page.fill(".question input", String(answer));
  await page.keyboard.press("Enter");
}
