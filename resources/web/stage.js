// A run on show: its grids, code, variables and sentence, at one moment.

class Stage {
  /**
   * @param {Run} run
   * @param {Pick<Page, "panels" | "discussed">} [page] A lesson's page chooses the panels. Without
   *   one, all are shown.
   */
  constructor(run, page) {
    this.run = run;
    this.page = page;
    this.replay = new Replay(run);
    this.transport = new Transport(this.replay, () => this.show());
    this.onMoved = () => {};
    /** @param {string} panel */
    const has = (panel) => page?.panels.includes(panel) ?? true;
    this.canStep = has("sentence");

    this.grids = run.layers.map((layer) => new Grid(layer));
    /** @type {number[]} */
    this.shownCells = [];
    this.addresses = this.grids.flatMap(({ cells }) => cells.map((cell) => cell.title));
    this.chosen = this.grids.filter((_, layer) => has(run.layers[layer].key));
    /** @type {Grid | undefined} One that the page did not choose, but a step has spoken of. */
    this.guest = undefined;
    // What each layer should be stands next to it, and is shown only if that layer went wrong.
    this.rightGrids = page ? [] : run.layers.map((layer) => new Grid(layer, say("shouldBe")));
    for (const grid of this.rightGrids) grid.element.classList.add("should-be");
    const inOrder = this.grids.flatMap((grid, layer) => [grid, this.rightGrids[layer] ?? []]);
    this.sheet = new Sheet(run, inOrder.flat(), page?.discussed);

    this.code = new CodeCard();
    this.variables = make("div");
    this.output = make("div", { className: "lines", tabIndex: 0 });
    this.tally = make("div", { className: "lines" });
    const side = make("div", { className: "side" });
    if (has("code")) side.append(this.code.element);
    if (has("variables")) side.append(card("variables", say("variables"), this.variables));
    if (run.output.length > 0) side.append(card("output", say("output"), this.output));
    if (has("combos")) side.append(card("combos", run.tallyTitle, this.tally));
    if (run.notes && !page) side.append(card("notes", say("notes"), make("p", {}, run.notes)));
    if (run.limit && this.canStep) side.prepend(make("p", { className: "message" }, run.limit));

    this.notice = make("div", { className: "message error", role: "status" });
    this.caption = make("div", { className: "caption" });
    this.sentence = make("p", { className: "sentence" });
    const narration = make("div", { className: "narration" }, this.caption, this.sentence);
    const footer = make("div", { className: "card footer" }, narration, this.transport.element);
    footer.onclick = () => this.comeIntoView();
    this.element = make(
      "div",
      // A click anywhere on it gives it the focus, and so the arrow keys.
      { className: this.canStep ? "stage steps" : "stage", tabIndex: -1 },
      page ? "" : this.transport.phaseBar,
      this.notice,
      make("div", { className: "panels" }, this.sheet.element, side),
      this.canStep ? footer : "",
    );
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (this.canStep && this.transport.takeKey(event)) this.comeIntoView();
  }

  comeIntoView() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  show() {
    const { run } = this;
    const { moment } = this.replay;
    this.showCells();
    this.showNotice(moment.notice);
    this.variables.replaceChildren(
      ...moment.variables.map((at) => variableView(run.variables[at])),
    );
    this.output.textContent = run.output.slice(0, moment.printed).join("\n");
    this.output.scrollTop = this.output.scrollHeight;
    this.tally.textContent = moment.tally.join("\n");
    this.caption.textContent = moment.caption;
    // While it plays, a screen reader could never keep up.
    this.sentence.setAttribute("aria-live", this.transport.timer ? "off" : "polite");
    this.sentence.replaceChildren(...prose(moment.sentence));
    this.transport.showPlace();
    this.code.show(run.listings[moment.line[0]], moment.line[1]);
    // The grids get the room that the words and the running line leave.
    this.showSheet();
    this.code.revealLine();
    this.onMoved();
  }

  showCells() {
    const { cells, guides } = this.replay.moment;
    const size = this.grids[0].cells.length;
    cells.forEach((look, at) => {
      if (look === this.shownCells[at]) return;
      /** @type {Mark[]} */
      const marks = this.page?.discussed.includes(at % size) ? ["discussed"] : [];
      this.grids[Math.floor(at / size)].show(at % size, this.run.looks[look], marks);
    });
    this.shownCells = [...cells];
    for (const grid of this.grids) grid.showGuides(guides);
  }

  showSheet() {
    const subject = subjectOf(this.replay, this.addresses);
    const grid = subject && this.grids[subject.layer];
    if (this.canStep && grid && !this.chosen.includes(grid)) this.guest = grid;
    this.sheet.fit(this.choicesOfGrids(subject?.layer ?? 0), subject?.place);
    if (subject && !grid?.element.hidden) reveal(grid?.cells[subject.place]);
  }

  /**
   * From all that could be shown, down to the board and the one layer at work.
   * @param {number} subjectLayer
   */
  choicesOfGrids(subjectLayer) {
    const { grids, replay } = this;
    if (!this.canStep) return [this.chosen];
    const atWork = subjectLayer || (replay.segment()?.layer ?? 0);
    const all = this.guest ? [...this.chosen, this.guest] : [...this.chosen];
    const pair = all.filter((grid) => grid === grids[0] || grid === grids[atWork]);
    if (this.page) return pair.length > 0 ? [all, pair] : [all];

    const { rightLayer, notice, step } = replay.moment;
    const fewest = [pair];
    if (rightLayer) {
      const theirs = grids[rightLayer.layer];
      const right = this.rightGrids[rightLayer.layer];
      rightLayer.looks.forEach((look, place) => right.show(place, this.run.looks[look]));
      all.push(right);
      const isAtFault = step === notice?.step || step === replay.segment()?.end;
      if (isAtFault && subjectLayer === rightLayer.layer)
        fewest.splice(0, 1, [...pair, right], [theirs, right]);
    }
    return isSmallScreen() ? fewest : [all, ...fewest];
  }

  /** @param {Moment["notice"]} notice */
  showNotice(notice) {
    const { text = "", action = "", step } = notice ?? {};
    // Left alone while it holds, it is read out once, and its button keeps the focus.
    if (text === this.notice.dataset.text) return;
    this.notice.dataset.text = text;
    this.notice.replaceChildren(...(text ? [make("span", {}, ...prose(text))] : []));
    if (step !== undefined) this.notice.append(button(action, () => this.transport.goToStep(step)));
  }
}
