// A lesson, one page at a time. After its last page come the results.

class LessonView {
  /**
   * @param {Recording} recording
   * @param {Page[]} pages
   */
  constructor(recording, pages) {
    this.recording = recording;
    this.pages = pages;
    this.attempts = this.savedAttempts();
    this.element = make("div", { className: "lesson" });
    /** @type {Stage | undefined} */
    this.stage = undefined;
    /** @type {AnswerGrid | undefined} */
    this.answerGrid = undefined;
  }

  savedAttempts() {
    return this.pages.map((page, index) => attemptAt(this.recording.title, page, index));
  }

  /** @param {number} number From 1. */
  open(number) {
    this.stage?.transport.setPlaying(false);
    this.stage = this.answerGrid = undefined;
    if (number > this.pages.length) this.showResults();
    else this.showPage(Math.max(0, number - 1));
  }

  /** @param {number} index */
  showPage(index) {
    const page = this.pages[index];
    const attempt = this.attempts[index];
    const run = this.recording.runs[page.run];
    const stage = (this.stage = new Stage(run, page));
    this.answerGrid = page.prediction && new AnswerGrid(page.prediction, run, attempt);
    if (this.answerGrid) {
      // On an upright phone the question is below the grid, so its words also stand above it.
      const task = make("p", { className: "task", ariaHidden: "true" });
      task.append(...prose(page.question?.text ?? ""));
      stage.sheet.element.after(task, this.answerGrid.sheet.element);
    }

    const next = button("", () => this.turnTo(index + 2));
    const showProgress = () => {
      const isOpen = page.question && page.question.kind !== "write" && !attempt.outcome;
      const isLast = index === this.pages.length - 1;
      next.textContent = isLast ? say("finish") : `${say(isOpen ? "skip" : "next")} ›`;
      next.className = isOpen ? "next" : "next primary";
      stage.transport.goToStep((attempt.outcome ? page.question?.reveal : null) ?? page.step);
    };
    const onSettled = () => {
      showProgress();
      next.focus();
    };
    const question =
      page.question && new QuestionView(page.question, attempt, this.answerGrid, onSettled);
    // On a shared device, the answers may be somebody else's.
    const isResumed = index === 0 && this.attempts.some(({ isBegun }) => isBegun);
    this.element.replaceChildren(
      this.textCard(say("place", index + 1, this.pages.length), [
        make("p", {}, ...prose(page.text)),
        isResumed ? this.startAgainView() : "",
      ]),
      stage.element,
      make(
        "div",
        { className: "card page-question" },
        question?.element ?? "",
        make("div", { className: "row turns" }, this.previousButton(index), next),
      ),
    );
    showProgress();
    this.answerGrid?.sheet.fit();
  }

  showResults() {
    const results = this.pages.flatMap(({ question }, index) =>
      question ? [{ question, attempt: this.attempts[index], number: index + 1 }] : [],
    );
    const summary = this.textCard(say("results"), [
      ...resultsView(results, (number) => this.turnTo(number)),
      this.attempts.some(({ isBegun }) => isBegun) ? this.startAgainView() : "",
      make("div", { className: "row" }, this.previousButton(this.pages.length)),
    ]);
    this.element.replaceChildren(summary);
  }

  /**
   * @param {string} caption
   * @param {(Node | string)[]} parts
   */
  textCard(caption, parts) {
    const start = make("div", { className: "caption", tabIndex: -1 }, caption);
    const title = make("h1", {}, this.recording.title);
    return make("div", { className: "card page-text" }, start, title, ...parts);
  }

  /** @param {number} number Of the page that it leads to. */
  previousButton(number) {
    const previous = button(`‹ ${say("previous")}`, () => this.turnTo(number), "previous");
    previous.disabled = number === 0;
    return previous;
  }

  startAgainView() {
    const startAgain = () => {
      for (const attempt of this.attempts) attempt.forget();
      this.attempts = this.savedAttempts();
      this.turnTo(1);
    };
    const isKept = withStorage((storage) => storage.length);
    const note = make("small", {}, isKept ? say("answersKept") : "");
    return make("div", { className: "row kept" }, note, button(say("forgetAnswers"), startAgain));
  }

  /** @param {number} number */
  turnTo(number) {
    this.open(number);
    addToHistory(number);
    const start = this.element.querySelector(".caption");
    if (start instanceof HTMLElement) start.focus();
  }

  fit() {
    this.stage?.show();
    this.answerGrid?.sheet.fit();
  }
}
