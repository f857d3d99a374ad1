// One student's marks: the verdicts, the teacher's comment, and each fault with its board.

/** @type {Partial<Record<Verdict["kind"], string>>} */
const VERDICT_SIGNS = { right: "✓", wrong: "✕", error: "✕", unfinished: "✕" };

/**
 * The board that the phase was given, what it made of it, and what it should have made.
 * @param {Run} run It ends where the phase does.
 * @param {string} phase
 * @param {number[]} given
 */
function comparisonView(run, phase, given) {
  const replay = new Replay(run);
  replay.windTo(Infinity);
  const sheets = [new Sheet(run, [stillGrid(run, 0, given)])];
  const right = replay.moment.rightLayer;
  if (right) {
    const shouldBe = stillGrid(run, right.layer, right.looks, say("shouldBe"));
    shouldBe.element.classList.add("should-be");
    const first = right.layer * given.length;
    const theirs = replay.moment.cells.slice(first, first + given.length);
    sheets.push(
      new Sheet(run, [stillGrid(run, right.layer, theirs, say("yours", phase)), shouldBe]),
    );
  }
  const fit = () => sheets.forEach((sheet) => sheet.fit());
  // They can be measured only once they are on the page.
  queueMicrotask(fit);
  addEventListener("resize", fit);
  return make("div", { className: "comparison" }, ...sheets.map(({ element }) => element));
}

/** Their line, and a few on either side. @param {Excerpt} excerpt */
function excerptView({ listing, line }) {
  const first = Math.max(1, line - 3);
  const shown = listing.lines.slice(first - 1, line + 2);
  // A phone has no room for the indent that they all share.
  const indent = Math.min(...shown.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  const lines = shown.map((one) => colouredLine(one, indent));
  lines[line - first]?.setAttribute("aria-current", "true");
  const list = make("ol", { className: "listing numbered", start: first }, ...lines);
  return card("code excerpt", listing.title, list);
}

/**
 * @param {Run} run
 * @param {Finding} finding
 */
function steppingView(run, { phase, excerpt, panels = [], given }) {
  const stage = new Stage(run, { panels, discussed: [] });
  // Only their phase is recorded, so its steps are counted from 1, and it ends at the fault.
  if (phase && given) {
    stage.onMoved = () => {
      const { index, isAtEnd } = stage.replay;
      stage.caption.textContent = say("stepOfPhase", phase, index + 1, run.steps.length);
      if (isAtEnd && excerpt) stage.code.show(excerpt.listing, excerpt.line - 1);
      stage.code.revealLine();
    };
  }
  const view = make("details", {}, make("summary", {}, say("stepThrough")), stage.element);
  // The lit line can be scrolled to only once it is on show.
  view.ontoggle = () => {
    stage.transport.goToStep(run.start);
    if (view.open) stage.comeIntoView();
  };
  view.onkeydown = (event) => stage.takeKey(event);
  addEventListener("resize", () => stage.show());
  return view;
}

/** @param {Finding} finding */
function findingView(finding) {
  const { phase, reason, board, excerpt, run, given } = finding;
  return make(
    "section",
    { className: "finding" },
    phase ? make("h2", {}, phase) : "",
    reason ? make("p", { className: "message error" }, ...prose(reason)) : "",
    run && phase && given ? comparisonView(run, phase, given) : make("p", {}, board ?? ""),
    excerpt ? excerptView(excerpt) : "",
    run ? steppingView(run, finding) : "",
  );
}

/**
 * @param {string} title
 * @param {Feedback} feedback
 */
function showFeedback(title, { homework, comment, verdicts, remarks, findings }) {
  const missing = verdicts.filter(({ kind }) => kind === "missing").map(({ phase }) => phase);
  const items = verdicts
    .filter(({ kind }) => kind !== "missing")
    .map(({ phase, kind, words }) =>
      make("li", { className: kind }, make("b", {}, phase), ` ${VERDICT_SIGNS[kind]} ${words}`),
    );
  document.body.append(
    make(
      "main",
      { className: "feedback" },
      make("h1", {}, title),
      make("p", { className: "caption" }, homework),
      make("ul", { className: "verdicts" }, ...items),
      missing.length > 0
        ? make("p", { className: "missing" }, say("notWritten", missing.join(", ")))
        : "",
      comment.trim() ? card("from-teacher", say("comment"), make("p", {}, comment)) : "",
      ...remarks.map((remark) => make("p", { className: "card" }, remark)),
      ...findings.map(findingView),
    ),
  );
}
