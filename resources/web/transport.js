// The buttons and keys that move through a run.

const FRAMES_A_SECOND = 2;

class Transport {
  /**
   * @param {Replay} replay
   * @param {() => void} onMoved
   */
  constructor(replay, onMoved) {
    this.replay = replay;
    this.onMoved = onMoved;
    this.timer = 0;
    this.last = replay.run.steps.length - 1;

    this.play = button(say("play"), () => this.setPlaying(!this.timer), "play");
    this.timeline = make("input", {
      type: "range",
      max: String(this.last),
      ariaLabel: say("timeline"),
      oninput: () => this.goTo(this.timeline.valueAsNumber),
    });
    this.speed = make(
      "select",
      { ariaLabel: say("speed"), onchange: () => this.setPlaying(Boolean(this.timer)) },
      ...[1, 4, 16].map((times) => new Option(`×${times}`, String(times))),
    );
    /** @type {(sign: string, word: Word, goal: () => number) => HTMLButtonElement} */
    const mover = (sign, word, goal) =>
      make(
        "button",
        {
          className: word,
          ariaLabel: say(word),
          title: say(word),
          onclick: () => this.goTo(goal()),
        },
        sign,
      );
    const step = mover("›", "step", () => replay.index + 1);
    step.prepend(make("span", {}, say("step")));
    this.element = make(
      "div",
      { className: "transport" },
      mover("«", "toStart", () => 0),
      mover("‹", "back", () => replay.index - 1),
      this.play,
      step,
      mover("»", "toEnd", () => this.last),
      this.timeline,
      this.speed,
    );

    this.phaseButtons = replay.run.phases.map(({ key, summary, verdict }) => {
      const hasRun = replay.segmentOf(key) !== undefined || key === "Combo_Delete";
      const told = hasRun ? summary : say("didNotRun");
      const element = phaseButton(key, told, verdict, () => this.goToPhase(key));
      element.disabled = !hasRun;
      return element;
    });
    const runAll = phaseButton("Combo_Delete", say("runToEnd"), "", () => this.goTo(this.last));
    this.phaseBar = make("nav", { className: "phases", ariaLabel: say("phases") });
    this.phaseBar.append(...this.phaseButtons, runAll);
  }

  /** @param {number} index */
  goTo(index) {
    this.setPlaying(false);
    this.replay.windTo(index);
    this.onMoved();
  }

  /** @param {number} step */
  goToStep(step) {
    this.goTo(this.replay.indexOf(step));
  }

  /** Runs up to the phase's end, or goes back to there. @param {string} phase */
  goToPhase(phase) {
    const next = this.replay.nextSegment();
    const segment = next?.phase === phase ? next : this.replay.segmentOf(phase);
    this.goToStep(segment?.end ?? Infinity);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearInterval(this.timer);
    if (isPlaying && this.replay.isAtEnd) this.replay.windTo(0);
    const advance = () => {
      this.replay.windTo(this.replay.index + 1);
      if (this.replay.isAtEnd) this.setPlaying(false);
      this.onMoved();
    };
    const interval = 1000 / FRAMES_A_SECOND / Number(this.speed.value);
    this.timer = isPlaying ? setInterval(advance, interval) : 0;
    this.play.textContent = say(isPlaying ? "pause" : "play");
  }

  /** Returns whether the key was one of ours. @param {KeyboardEvent} event */
  takeKey(event) {
    const { replay } = this;
    const isOnControl =
      event.target instanceof Element && event.target.closest("input, select, .answer");
    if (isOnControl || event.ctrlKey || event.altKey || event.metaKey) return false;
    const lastPhase = replay.run.segments.findLast((segment) => segment.end < replay.moment.step);
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      ArrowLeft: () => this.goTo(replay.index - 1),
      ArrowRight: () => this.goTo(replay.index + 1),
      ShiftArrowLeft: () => this.goToStep(lastPhase?.end ?? 0),
      ShiftArrowRight: () => this.goToStep(replay.nextSegment()?.end ?? Infinity),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.last),
      p: () => this.setPlaying(!this.timer),
    };
    const action = actions[(event.shiftKey ? "Shift" : "") + event.key];
    if (action) event.preventDefault();
    action?.();
    return action !== undefined;
  }

  showPlace() {
    const { run, moment, index } = this.replay;
    this.timeline.value = String(index);
    this.timeline.setAttribute("aria-valuetext", moment.caption);
    run.phases.forEach(({ key }, at) => {
      const end = this.replay.segmentOf(key)?.end ?? Infinity;
      const isNext = this.replay.nextSegment()?.phase === key;
      this.phaseButtons[at].classList.toggle("done", end <= moment.step);
      this.phaseButtons[at].setAttribute("aria-current", isNext ? "step" : "false");
      if (isNext) reveal(this.phaseButtons[at]);
    });
  }
}

/**
 * @param {string} name
 * @param {string} summary
 * @param {string} verdict On the user's own code.
 * @param {() => void} onclick
 */
function phaseButton(name, summary, verdict, onclick) {
  const className = verdict ? `own ${verdict}` : "plain";
  return make("button", { className, onclick }, make("b", {}, name), make("small", {}, summary));
}
