// A lesson's question, with its hints and replies.

/** Without the differences of width, case and spacing that typing brings. @param {string} typed */
function plainAnswer(typed) {
  const plain = typed.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
  const digits = plain.replaceAll(",", "");
  return /^[+-]?\d+$/.test(digits) ? String(BigInt(digits)) : plain;
}

class QuestionView {
  /**
   * @param {Question} question
   * @param {Attempt} attempt
   * @param {AnswerGrid | undefined} answerGrid
   * @param {() => void} onSettled Once it is answered rightly, or given away.
   */
  constructor(question, attempt, answerGrid, onSettled) {
    this.question = question;
    this.attempt = attempt;
    this.answerGrid = answerGrid;
    this.onSettled = onSettled;
    this.feedback = make("div", { className: "message", role: "status" });
    this.hints = make("div", { className: "hints", ariaLive: "polite" });
    const legend = make("legend", {}, ...prose(question.text));
    this.fields = make("fieldset", {}, legend, ...this.makeFields());

    this.hint = button(say("hint"), () => this.giveHint(), "hint");
    this.hint.hidden = question.hints.length === 0;
    const showMe = button(say("showMe"), () => this.giveAway(), "show-me");
    showMe.hidden = question.kind === "write";
    this.helpers = make("div", { className: "row" }, this.hint, showMe);
    this.element = make("div", { className: "question" }, this.fields, this.feedback);
    this.element.append(this.hints, this.helpers);
    this.show();
  }

  makeFields() {
    const { question, answerGrid } = this;
    if (question.kind === "write")
      return [make("p", { className: "message" }, say("checkedInProgram"))];
    if (question.kind === "choice")
      return question.choices.map((text, at) => {
        const onclick = () => this.answer(`${at + 1}`);
        return make("button", { className: "choice", onclick }, ...prose(text));
      });
    if (answerGrid) {
      const check = () => this.judge(answerGrid.check(), !answerGrid.isUntouched);
      const clear = () => answerGrid.fillIn(answerGrid.blankAnswer());
      const buttons = [button(say("check"), check, "primary"), button(say("startAgain"), clear)];
      const { instruction } = answerGrid.prediction;
      const task = question.text.includes(instruction) ? "" : `${instruction} `;
      const brush = make("label", { className: "row" }, say("numberToGive"), answerGrid.number);
      return [
        answerGrid.takesNumbers ? brush : "",
        make("p", {}, ...prose(task + answerGrid.howTo)),
        make("div", { className: "row" }, ...buttons),
      ];
    }
    const field = make("input", { ariaLabel: say("yourAnswer"), placeholder: say("aNumber") });
    field.inputMode = "numeric";
    field.value = this.attempt.typed;
    field.oninput = () => this.attempt.keep({ typed: field.value });
    // No form: a site's sandboxed frame may forbid them.
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.answer(field.value);
    };
    const check = button(say("check"), () => this.answer(field.value), "primary");
    return [make("div", { className: "row" }, field, check)];
  }

  /** @param {string} typed */
  answer(typed) {
    const { answer, replies } = this.question;
    const plain = plainAnswer(typed);
    if (plain === answer) this.judge("");
    else if (Object.hasOwn(replies, plain)) this.judge(replies[plain]);
    else if (plain === "") this.judge(say("noNumber"), false);
    else if (!/^-?\d+$/.test(plain)) this.judge(say("notWhole", typed), false);
    else this.judge(say(BigInt(plain) < BigInt(answer) ? "tooSmall" : "tooLarge", plain));
  }

  /**
   * @param {string} reply Empty if the answer is right.
   * @param {boolean} [isTry] False if it was no answer at all.
   */
  judge(reply, isTry = true) {
    const { attempt } = this;
    if (reply) attempt.keep({ reply, wrongTries: attempt.wrongTries + Number(isTry) });
    else attempt.keep({ outcome: "right" });
    this.showReply();
  }

  giveAway() {
    this.answerGrid?.fillIn(this.answerGrid.prediction.cells.map((cell) => cell.right));
    this.attempt.keep({ outcome: "shown" });
    this.showReply();
  }

  giveHint() {
    this.attempt.keep({ hints: this.attempt.hints + 1 });
    this.showHints();
    this.helpers.scrollIntoView({ block: "nearest" });
    this.hints.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  showReply() {
    this.show();
    if (this.attempt.outcome) this.onSettled();
    this.feedback.scrollIntoView({ block: "nearest" });
  }

  show() {
    const { outcome } = this.attempt;
    const tone = { right: "success", shown: "", "": "error" }[outcome];
    this.feedback.className = `message ${tone}`;
    this.feedback.replaceChildren(...prose(this.reply()));
    this.showHints();
    if (!outcome) return;
    this.fields.disabled = true;
    for (const cell of this.answerGrid?.grid.cells ?? []) cell.setAttribute("disabled", "");
    const choices = this.fields.querySelectorAll(".choice");
    choices[Number(this.question.answer) - 1]?.classList.add("right");
    this.helpers.hidden = true;
    this.hints.hidden = outcome === "right";
  }

  reply() {
    const { choices, answer, because, kind } = this.question;
    if (this.attempt.outcome === "") return this.attempt.reply;
    if (this.attempt.outcome === "right") return `✓ ${say("isRight", because)}`;
    const told = kind === "choice" ? `“${choices[Number(answer) - 1]}”` : answer;
    return kind === "predict" ? because : say("answerIs", told, because);
  }

  /** Those on show are left alone, so that the code in them stays open. */
  showHints() {
    const { hints } = this.question;
    for (const { text, listings } of hints.slice(
      this.hints.childElementCount,
      this.attempt.hints,
    )) {
      const hint = make("div", { className: "message" }, make("p", {}, ...prose(text)));
      const written = listings.filter(([, code]) => code);
      for (const [language, code] of written) {
        const open = written.length === 1;
        hint.append(make("details", { open }, make("summary", {}, language), plainListing(code)));
      }
      this.hints.append(hint);
    }
    this.hint.disabled = this.attempt.hints >= hints.length;
  }
}
