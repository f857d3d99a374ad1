import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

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

export const PAD = "DDBRHH/GLDGBH/DLHGBB/LLLBBR/BHRRRH";
export const PUYO = ["R...../RB..../GRB.../GRBB.Y/GGRYYY", "--rules", "puyo"];
export const SCREENS = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  laptop: { width: 1280, height: 720 },
};
export const PHONE = { viewport: SCREENS.phone };
export const isFirefox = Boolean(process.env.COMBOSHEET_FIREFOX);

// That channel is the Firefox that people install, and not Playwright's patched one.
export function launch() {
  return isFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.COMBOSHEET_FIREFOX })
    : chromium.launch({ executablePath: process.env.COMBOSHEET_CHROMIUM });
}

// Runs in the page. What is scrolled away, clipped or covered is not what a finger would touch.
function isSeen(element) {
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  const middle = left + width / 2;
  const points = [
    [middle, top + 2],
    [middle, bottom - 2],
    [left + 4, (top + bottom) / 2],
    [right - 4, (top + bottom) / 2],
  ];
  const isWhole = element.scrollHeight <= element.clientHeight + 5 || element.matches(".cell");
  const isUnder = ([x, y]) => element.contains(document.elementFromPoint(x, y));
  return width > 0 && isWhole && points.every(isUnder);
}

export function giveEyes(page) {
  return page.evaluate(`document.isSeen = ${isSeen}; undefined`);
}

export async function assertSeen(page, ...selectors) {
  for (const selector of selectors) {
    const isWhole = await page.locator(selector).evaluate(isSeen);
    assert.ok(isWhole, `${selector} is out of sight at ${page.viewportSize().width} pixels`);
  }
}

// Names between backticks are shown in the code font, without them.
export const plain = (text) => text.replaceAll("`", "");

export function traceOf(board) {
  const { stdout } = combosheet(["run", ...board, "--trace", "-"]);
  return stdout
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map(JSON.parse);
}

// Runs `use` on the open page, which must neither complain nor ask for anything but itself.
export async function visit(browser, path, use, { hash = "", ...options } = {}) {
  const page = await browser.newPage({ viewport: SCREENS.laptop, ...options });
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
export function cellsOn(page, grids = ".stage .grid:not(.should-be, .answer)") {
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
