// A grid in which the student fills in what a phase will produce.

class AnswerGrid {
  /**
   * @param {Prediction} prediction
   * @param {Run} run
   * @param {Attempt} attempt
   */
  constructor(prediction, run, attempt) {
    this.prediction = prediction;
    this.run = run;
    this.attempt = attempt;
    const layer = run.layers[prediction.layer];
    this.grid = new Grid(layer, `${say("yourAnswer")}: ${layer.title}`, "button");
    this.number = make("input", { type: "number", min: "1", value: "1" });
    this.sheet = new Sheet(run, [this.grid]);
    this.answer = attempt.cells ?? this.blankAnswer();
    this.heldPlace = -1;

    const { element, cells } = this.grid;
    element.classList.add("answer");
    cells.forEach((cell, place) => {
      // The top rows may be left out, so the keyboard comes in at the bottom.
      cell.tabIndex = place === cells.length - run.layers[0].columns.length ? 0 : -1;
      cell.onclick = () => this.tap(place);
      cell.onkeydown = (event) => this.takeKey(event, place);
    });
    this.show();
  }

  get takesNumbers() {
    return this.prediction.task === "group" || this.prediction.task === "number";
  }

  get howTo() {
    if (this.takesNumbers) return say("howToNumber");
    return say(this.prediction.task === "mark" ? "howToMark" : "howToPlace");
  }

  blankAnswer() {
    return this.prediction.cells.map((cell) => cell.blank);
  }

  /** @param {number[]} answer */
  fillIn(answer) {
    this.answer = answer;
    this.heldPlace = -1;
    this.attempt.keep({ cells: answer });
    this.show();
  }

  /** @param {number} place */
  tap(place) {
    const { answer, heldPlace } = this;
    if (this.prediction.task !== "place") {
      const brush = this.takesNumbers ? Math.max(1, Math.trunc(this.number.valueAsNumber) || 1) : 1;
      answer[place] = answer[place] === brush ? 0 : brush;
    } else if (heldPlace < 0) {
      this.heldPlace = answer[place] ? place : -1;
    } else {
      [answer[place], answer[heldPlace]] = [answer[heldPlace], answer[place]];
      this.heldPlace = -1;
    }
    this.attempt.keep({ cells: answer });
    this.show();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} place
   */
  takeKey(event, place) {
    const width = this.run.layers[0].columns.length;
    /** @type {Record<string, number | undefined>} */
    const ways = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width };
    const way = ways[event.key];
    if (way) {
      event.preventDefault();
      const next = this.grid.cells[place + way];
      if (!next || next.closest("[hidden]")) return;
      for (const cell of this.grid.cells) cell.tabIndex = cell === next ? 0 : -1;
      next.focus();
    } else if (this.takesNumbers && /^[1-9]$/.test(event.key)) {
      this.number.value = event.key;
      this.tap(place);
    }
  }

  /** @param {number} place */
  lookAt(place) {
    const { cells, task } = this.prediction;
    const value = this.answer[place];
    // An orb keeps the look that it had where it came from.
    const home = task === "place" ? cells.find((cell) => cell.blank === value) : undefined;
    if (home || value === 0) return this.run.looks[(home ?? cells[place]).blankLook];
    const look = this.run.looks[cells[place].filledLook];
    return this.takesNumbers ? { ...look, text: String(value) } : look;
  }

  /** @param {number[]} [wrongPlaces] Once it has been checked. */
  show(wrongPlaces = []) {
    this.grid.cells.forEach((cell, place) => {
      /** @type {Mark[]} */
      const marks = [];
      if (wrongPlaces.includes(place)) marks.push("wrong");
      if (this.answer[place] !== this.prediction.cells[place].blank) marks.push("written");
      this.grid.show(place, this.lookAt(place), marks);
      if (this.prediction.task === "place")
        cell.setAttribute("aria-pressed", String(place === this.heldPlace));
    });
  }

  /** Whether a cell shares its number with the right cells, whatever that number is. */
  isGroupedRightly(/** @type {number} */ place) {
    const { cells } = this.prediction;
    const { answer } = this;
    if (answer[place] === 0 || cells[place].right === 0)
      return answer[place] === cells[place].right;
    return cells.every(
      (other, at) => (other.right === cells[place].right) === (answer[at] === answer[place]),
    );
  }

  get isUntouched() {
    return this.prediction.cells.every(({ blank }, at) => this.answer[at] === blank);
  }

  /** Returns what is wrong, or "" if nothing is. */
  check() {
    const { cells, task } = this.prediction;
    const places = [...cells.keys()];
    const wrong = places
      .filter((at) =>
        task === "group" ? !this.isGroupedRightly(at) : this.answer[at] !== cells[at].right,
      )
      .sort((left, right) => cells[left].step - cells[right].step);
    // The marks would be the whole answer.
    if (wrong.length > 0 && this.isUntouched) return say("nothingYet");
    this.show(wrong);
    if (wrong.length === 0) return "";
    return task === "number" && places.every((at) => this.isGroupedRightly(at))
      ? say("onlyOrder", cells[wrong[0]].why)
      : say("wrongCells", wrong.length, cells[wrong[0]].why);
  }
}
