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
   * @param {AnswerGrid | undefined} answerGrid
   * @param {(isRight: boolean) => void} onSettled Once it is answered rightly, or given away.
   */
  constructor(question, answerGrid, onSettled) {
    this.question = question;
    this.answerGrid = answerGrid;
    this.onSettled = onSettled;
    this.feedback = make("div", { className: "message", role: "status" });
    this.hints = make("div", { className: "hints", ariaLive: "polite" });
    this.fields = make("fieldset", {}, make("legend", {}, question.text), ...this.makeFields());

    this.hint = button(say("hint"), () => this.showNextHint(), "hint");
    this.hint.hidden = question.hints.length === 0;
    const showMe = button(say("showMe"), () => this.giveAway(), "show-me");
    showMe.hidden = question.kind === "write";
    this.helpers = make("div", { className: "row" }, this.hint, showMe);
    this.element = make("div", { className: "question" }, this.fields, this.feedback);
    this.element.append(this.hints, this.helpers);
  }

  makeFields() {
    const { question, answerGrid } = this;
    if (question.kind === "write")
      return [make("p", { className: "message" }, say("checkedInProgram"))];
    if (question.kind === "choice")
      return question.choices.map((text, at) =>
        button(text, () => this.answer(`${at + 1}`), "choice"),
      );
    if (answerGrid) {
      const check = () => this.judge(answerGrid.check());
      const clear = () => answerGrid.fillIn(answerGrid.blankAnswer());
      const buttons = [button(say("check"), check, "primary"), button(say("startAgain"), clear)];
      return [
        make("p", {}, `${answerGrid.prediction.instruction} ${answerGrid.howTo}`),
        make("div", { className: "row" }, ...buttons),
      ];
    }
    const field = make("input", { ariaLabel: say("yourAnswer"), placeholder: say("aNumber") });
    field.inputMode = "numeric";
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
    else if (plain === "") this.judge(say("noNumber"));
    else if (!/^-?\d+$/.test(plain)) this.judge(say("notWhole", typed));
    else this.judge(say(BigInt(plain) < BigInt(answer) ? "tooSmall" : "tooLarge", plain));
  }

  /** @param {string} fault Empty if the answer is right. */
  judge(fault) {
    if (fault) this.tell(fault, "error");
    else this.settle(`✓ ${say("isRight", this.question.because)}`, true);
  }

  giveAway() {
    const { choices, answer, because, kind } = this.question;
    this.answerGrid?.fillIn(this.answerGrid.prediction.cells.map((cell) => cell.right));
    const told = kind === "choice" ? `“${choices[Number(answer) - 1]}”` : answer;
    this.settle(kind === "predict" ? because : say("answerIs", told, because), false);
  }

  /**
   * @param {string} text
   * @param {boolean} isRight
   */
  settle(text, isRight) {
    this.tell(text, isRight ? "success" : "");
    this.fields.disabled = true;
    for (const cell of this.answerGrid?.grid.cells ?? []) cell.setAttribute("disabled", "");
    const choices = this.fields.querySelectorAll(".choice");
    choices[Number(this.question.answer) - 1]?.classList.add("right");
    this.helpers.hidden = true;
    this.hints.hidden = isRight;
    this.onSettled(isRight);
  }

  /**
   * @param {string} text
   * @param {string} tone
   */
  tell(text, tone) {
    this.feedback.className = `message ${tone}`;
    this.feedback.textContent = text;
  }

  showNextHint() {
    const { text, listings } = this.question.hints[this.hints.childElementCount];
    const hint = make("div", { className: "message" }, make("p", {}, text));
    for (const [language, code] of listings) {
      if (code)
        hint.append(make("details", {}, make("summary", {}, language), make("pre", {}, code)));
    }
    this.hints.append(hint);
    this.hint.disabled = this.hints.childElementCount === this.question.hints.length;
  }
}
