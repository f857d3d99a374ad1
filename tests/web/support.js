import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const resources = fileURLToPath(new URL("../../resources/", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "combosheet-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let fileCount = 0;

export function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

// Exit code 1 only says that somebody's code differs.
export function combosheet(args, language = "en") {
  const result = spawnSync(process.env.COMBOSHEET, args, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, LANGUAGE: language, LC_ALL: "C.UTF-8" },
  });
  assert.ok(result.status === 0 || result.status === 1, result.stderr);
  return result;
}

export function exportPage(args, language = "en") {
  const path = join(folder, `page-${++fileCount}.html`);
  const { stderr } = combosheet(["export", ...args, "-o", path], language);
  return { path, notes: stderr };
}

export function launch() {
  return chromium.launch({ executablePath: process.env.COMBOSHEET_CHROMIUM });
}

// Runs `use` on the open page, which must neither complain nor ask for anything but itself.
export async function visit(browser, path, use, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const address = pathToFileURL(path).href;
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    if (!request.isNavigationRequest()) complaints.push(`asked for ${request.url()}`);
  });
  try {
    await page.goto(address + hash);
    await page.locator("main, iframe").waitFor();
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

export async function jumpTo(page, hash) {
  await page.evaluate(
    (goal) =>
      new Promise((resolve) => {
        if (document.location.hash === goal) resolve();
        document.defaultView.addEventListener("hashchange", () => resolve(), { once: true });
        document.location.hash = goal;
      }),
    hash,
  );
}

// Each cell's value by its address, as the sheet would hold it.
export function cellsOn(page, grids = ".sheet .grid:not(.should-be *)") {
  return page.locator(`${grids} .cell`).evaluateAll((cells) => {
    const valueOf = (cell) =>
      cell.classList.contains("orb")
        ? cell.className.match(/orb-(\d+)/)[1]
        : cell.querySelector(".face").textContent;
    return Object.fromEntries(cells.map((cell) => [cell.title, valueOf(cell)]));
  });
}

export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
}
