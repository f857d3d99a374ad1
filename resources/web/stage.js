// A run on show: its grids, code, variables and sentence, at one moment.

class Stage {
  /**
   * @param {Run} run
   * @param {Page} [page] A lesson's page chooses the panels. Without one, all are shown.
   */
  constructor(run, page) {
    this.run = run;
    this.discussed = page?.discussed ?? [];
    this.replay = new Replay(run);
    this.transport = new Transport(this.replay, () => this.show());
    this.onMoved = () => {};
    /** @param {string} panel */
    const has = (panel) => page?.panels.includes(panel) ?? true;
    this.canStep = has("sentence");

    this.grids = run.layers.map((layer) => (has(layer.key) ? new Grid(layer) : null));
    this.rightLayer = make("div", { className: "should-be" });
    this.tally = make("div", { className: "lines" });
    this.sheet = make("div", { className: page ? "sheet few" : "sheet all" });
    const [board, ...layers] = this.grids.map((grid) => grid?.element ?? "");
    this.sheet.classList.toggle("crowded", !page && layers.length > 4);
    if (page) this.sheet.append(board, ...layers);
    else this.sheet.append(board, make("div", { className: "layers" }, this.rightLayer, ...layers));

    this.code = new CodeCard();
    this.variables = make("div");
    this.output = make("div", { className: "lines", tabIndex: 0 });
    const side = make("div", { className: "side" });
    if (has("code")) side.append(this.code.element);
    if (has("variables")) side.append(card("variables", say("variables"), this.variables));
    if (run.output.length > 0) side.append(card("output", say("output"), this.output));
    if (has("combos")) side.append(card("combos", say("combos"), this.tally));
    if (run.notes && !page) side.append(card("notes", say("notes"), make("p", {}, run.notes)));

    this.notice = make("div", { className: "message error", role: "status" });
    this.caption = make("div", { className: "caption" });
    this.sentence = make("p", { className: "sentence" });
    const footer = make("div", { className: "card footer" }, this.caption, this.sentence);
    footer.append(this.transport.element);
    this.element = make(
      "div",
      { className: "stage" },
      page ? "" : this.transport.phaseBar,
      run.limit && this.canStep ? make("p", { className: "message" }, run.limit) : "",
      this.notice,
      make("div", { className: "panels" }, this.sheet, side),
      this.canStep ? footer : "",
    );
  }

  show() {
    const { run } = this;
    const { moment } = this.replay;
    this.grids.forEach((grid, layer) => {
      grid?.cells.forEach((_, place) => {
        const look = run.looks[moment.cells[layer * grid.cells.length + place]];
        grid.show(place, look, this.discussed.includes(place) ? ["discussed"] : []);
      });
      grid?.showGuides(moment.guides);
    });
    this.showRightLayer(moment.rightLayer);
    this.showNotice(moment.notice);
    this.code.show(run.listings[moment.line[0]], moment.line[1]);
    this.variables.replaceChildren(
      ...moment.variables.map((at) => variableView(run.variables[at])),
    );
    this.output.textContent = run.output.slice(0, moment.printed).join("\n");
    this.output.scrollTop = this.output.scrollHeight;
    this.tally.textContent = moment.tally.join("\n");
    this.caption.textContent = moment.caption;
    // While it plays, a screen reader could never keep up.
    this.sentence.setAttribute("aria-live", this.transport.timer ? "off" : "polite");
    this.sentence.textContent = moment.sentence;
    this.transport.showPlace();
    this.onMoved();
  }

  /** @param {Moment["rightLayer"]} right */
  showRightLayer(right) {
    this.rightLayer.replaceChildren();
    if (!right) return;
    this.rightLayer.append(stillGrid(this.run, right.layer, right.looks, say("shouldBe")));
  }

  /** @param {Moment["notice"]} notice */
  showNotice(notice) {
    // Left alone while it holds, it is read out once, and its button keeps the focus.
    if (notice?.text === this.notice.firstChild?.textContent) return;
    const { text, action = "", step } = notice ?? {};
    this.notice.replaceChildren(...(text ? [make("span", {}, text)] : []));
    if (step !== undefined) this.notice.append(button(action, () => this.transport.goToStep(step)));
  }
}
