// Starts the player, and keeps its place in the page's address.

let addressTimer = 0;

/** @param {"step" | "page"} key */
function numberInAddress(key) {
  const value = new URLSearchParams(location.hash.slice(1)).get(key);
  return value && /^\d+$/.test(value) ? Number(value) : undefined;
}

/**
 * So that the browser's Back returns to the page before.
 * @param {number} page
 */
function addToHistory(page) {
  if (page !== numberInAddress("page"))
    history.pushState(null, "", new URL(`#page=${page}`, location.href));
}

/**
 * Browsers limit how often an address may change, so this waits for a pause.
 * @param {number} step
 */
function keepInAddress(step) {
  clearTimeout(addressTimer);
  const address = new URL(`#step=${step}`, location.href);
  const before = location.hash;
  addressTimer = setTimeout(() => {
    // An address that the reader has changed meanwhile is newer than ours.
    if (location.hash === before) history.replaceState(null, "", address);
  }, 300);
}

/** @param {Recording} recording */
function showRun({ title, runs: [run] }) {
  const stage = new Stage(run);
  stage.element.prepend(make("h1", {}, title));
  document.body.append(make("main", {}, stage.element));
  const follow = () => stage.transport.goToStep(numberInAddress("step") ?? run.start);
  follow();
  stage.onMoved = () => keepInAddress(stage.replay.moment.step);
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => stage.takeKey(event));
  addEventListener("resize", () => stage.show());
}

/**
 * @param {Recording} recording
 * @param {Page[]} pages
 */
function showLesson(recording, pages) {
  const lesson = new LessonView(recording, pages);
  document.body.append(make("main", {}, lesson.element));
  const follow = () => lesson.open(numberInAddress("page") ?? 1);
  follow();
  addEventListener("hashchange", follow);
  addEventListener("keydown", (event) => lesson.stage?.takeKey(event));
  addEventListener("resize", () => lesson.fit());
  // The lesson may be open in another tab too, whose answers this one must not write over.
  addEventListener("storage", (event) => {
    if (!lesson.attempts.some(({ key }) => key === event.key)) return;
    lesson.attempts = lesson.savedAttempts();
    follow();
  });
}

unpack(document.getElementById("recording")?.textContent ?? "").then((recording) => {
  words = recording.words;
  if (recording.feedback) showFeedback(recording.title, recording.feedback);
  else if (recording.pages) showLesson(recording, recording.pages);
  else showRun(recording);
});
