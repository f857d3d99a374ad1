// A lesson's last page: how each question went, and what to do next.

/** @typedef {{question: Question, attempt: Attempt, number: number}} Result */

/**
 * @param {Result} result
 * @returns {Word}
 */
function howItWent({ question, attempt }) {
  // Code is checked in the program, and not here.
  if (question.kind === "write") return "wentToProgram";
  if (attempt.outcome === "shown") return "wentShown";
  if (attempt.outcome === "right") return attempt.wrongTries > 0 ? "wentRightLater" : "wentRight";
  return attempt.wrongTries > 0 ? "wentWrong" : "wentUntried";
}

/**
 * @param {Word[]} outcomes
 * @returns {Word}
 */
function nextThingToDo(outcomes) {
  if (outcomes.includes("wentWrong") || outcomes.includes("wentUntried")) return "nextAnswer";
  if (outcomes.includes("wentShown")) return "nextRetry";
  return outcomes.includes("wentToProgram") ? "nextWrite" : "nextLesson";
}

/**
 * @param {Result[]} results
 * @param {(number: number) => void} turnTo
 */
function resultsView(results, turnTo) {
  const asked = results.filter(({ question }) => question.kind !== "write");
  const right = asked.filter(({ attempt }) => attempt.outcome === "right");
  const items = results.map((result) =>
    make(
      "li",
      { className: result.attempt.outcome },
      make("p", {}, ...prose(result.question.text)),
      make("b", {}, result.attempt.outcome === "right" ? "✓ " : "", say(howItWent(result))),
      button(say("onPage", result.number), () => turnTo(result.number)),
    ),
  );
  return [
    make("p", { className: "score" }, asked.length ? say("score", right.length, asked.length) : ""),
    make("p", { className: "message what-next" }, say(nextThingToDo(results.map(howItWent)))),
    make("ul", { className: "results" }, ...items),
  ];
}
