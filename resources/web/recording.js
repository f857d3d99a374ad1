// What ComboSheet recorded, and how to wind through it. ui/drawing/web writes these types.
// The player's files are joined into one script, so each can use the others' names.

/**
 * @typedef {"phases" | "runToEnd" | "toStart" | "back" | "play" | "pause" | "step" | "toEnd"
 *   | "timeline" | "speed" | "code" | "variables" | "output" | "shouldBe" | "notes"
 *   | "changed" | "place" | "previous" | "next" | "skip" | "finish" | "hint" | "showMe" | "check"
 *   | "yourAnswer" | "aNumber" | "tooSmall" | "tooLarge" | "noNumber" | "notWhole" | "isRight"
 *   | "answerIs" | "checkedInProgram" | "score" | "startAgain" | "numberToGive"
 *   | "howToMark" | "howToNumber" | "howToPlace" | "nothingYet" | "wrongCells" | "onlyOrder"
 *   | "comment" | "notWritten" | "yours" | "stepOfPhase" | "stepThrough" | "didNotRun"
 *   | "results" | "onPage" | "wentRight" | "wentRightLater" | "wentShown" | "wentWrong"
 *   | "wentUntried" | "wentToProgram" | "nextAnswer" | "nextRetry" | "nextWrite" | "nextLesson"
 *   | "answersKept" | "forgetAnswers" | Mark} Word
 * @typedef {"read" | "written" | "wrong" | "hidden" | "discussed"} Mark
 * @typedef {[text: string, isChanged: boolean]} Chip
 */

/**
 * @typedef {object} Look How a cell is drawn.
 * @property {"blank" | "orb" | "number" | "faint" | "matched" | "label"} face
 * @property {number} orb
 * @property {number} color
 * @property {number} symbol
 * @property {string} text Its number, or an orb's name.
 * @property {string[]} joins The sides on which it touches its group.
 * @property {Mark[]} marks
 *
 * @typedef {object} Layer
 * @property {string} key
 * @property {string} title
 * @property {string} range
 * @property {string[]} columns
 * @property {string[]} rows
 *
 * @typedef {object} Listing A phase's pseudocode, or one of the user's files.
 * @property {string} title
 * @property {{id: string, text: string, spans: [kind: string, from: number, to: number][]}[]} lines
 *
 * @typedef {object} Variable A value, a list, or (with `firstColumn`) an array.
 * @property {string} name
 * @property {Chip[][]} rows
 * @property {boolean} [isList]
 * @property {number} [firstColumn]
 * @property {number} [firstRow]
 *
 * @typedef {object} Moment All that is on show after one step. Numbers point into the run's lists.
 * @property {number} step
 * @property {string} caption
 * @property {string} sentence
 * @property {number[]} cells A look for each cell of each layer, in reading order.
 * @property {[listing: number, line: number]} line
 * @property {number[]} variables
 * @property {number} printed How many lines of the output there are by now.
 * @property {string[]} tally
 * @property {{layer: string, kind: string, path: string}[]} guides
 * @property {{text: string, action?: string, step?: number} | null} notice
 * @property {{layer: number, looks: number[]} | null} rightLayer
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {string} notes
 * @property {string} tallyTitle
 * @property {string} limit Says so, if not every step has a frame.
 * @property {number} start The step to open at.
 * @property {Layer[]} layers
 * @property {{key: string, summary: string, verdict: string}[]} phases
 * @property {{phase: string, wave: number, end: number, layer: number}[]} segments Each time
 *   that a phase ran, with the layer that it works on.
 * @property {Look[]} looks
 * @property {Listing[]} listings
 * @property {Variable[]} variables
 * @property {string[]} output
 * @property {number[]} steps The step of each frame.
 * @property {{cells: number[][]} & Record<string, unknown[]>} tracks For each field of a moment, its
 *   value in each frame, or false where it stays as it was. `cells` has pairs of a place and a look.
 *
 * @typedef {object} Question
 * @property {"number" | "choice" | "predict" | "write"} kind
 * @property {string} text
 * @property {string[]} choices
 * @property {string} answer A number, or a choice's, counted from 1.
 * @property {{text: string, listings: [string, string][]}[]} hints Code, after its language's name.
 * @property {Record<string, string>} replies To wrong answers.
 * @property {string} because
 * @property {number | null} reveal The step that shows the answer.
 *
 * @typedef {object} Prediction
 * @property {"mark" | "group" | "number" | "place"} task
 * @property {string} instruction
 * @property {number} layer
 * @property {{blank: number, right: number, blankLook: number, filledLook: number, why: string,
 *   step: number}[]} cells
 *
 * @typedef {object} Page
 * @property {number} run
 * @property {number} step
 * @property {string} text
 * @property {string[]} panels
 * @property {number[]} discussed Places of cells within a layer.
 * @property {Question} [question]
 * @property {Prediction} [prediction]
 *
 * @typedef {object} Verdict
 * @property {string} phase
 * @property {"right" | "wrong" | "error" | "unfinished" | "missing"} kind
 * @property {string} words
 *
 * @typedef {{listing: Listing, line: number}} Excerpt
 *
 * @typedef {object} Finding A phase at fault, or else just code to step or a line to mend.
 * @property {string} [phase]
 * @property {string} [reason]
 * @property {string} [board] In letters, for when there is no run.
 * @property {Excerpt | null} [excerpt]
 * @property {Run} [run]
 * @property {string[]} [panels]
 * @property {number[]} [given] The looks of the board before the phase, if the run shows the fault.
 *
 * @typedef {object} Feedback
 * @property {string} homework
 * @property {string} comment
 * @property {Verdict[]} verdicts
 * @property {string[]} remarks
 * @property {Finding[]} findings
 *
 * @typedef {object} Recording
 * @property {string} title
 * @property {Record<Word, string>} words
 * @property {Run[]} runs
 * @property {Page[]} [pages] Only a lesson has them.
 * @property {Feedback} [feedback] Only a page of feedback has it.
 */

/**
 * @param {string} packed JSON, deflated, in base 64.
 * @returns {Promise<Recording>}
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(json).json();
}

/** A place in a run. */
class Replay {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.index = -1;
    // Winding fills in the other fields.
    this.moment = /** @type {Moment} */ (/** @type {unknown} */ ({ cells: [] }));
    this.windTo(0);
  }

  get isAtEnd() {
    return this.index === this.run.steps.length - 1;
  }

  /** Cells only change forwards, so going back starts from the first frame. @param {number} index */
  windTo(index) {
    const goal = Math.max(0, Math.min(index, this.run.steps.length - 1));
    if (goal < this.index) this.index = -1;
    const { cells, ...fields } = this.run.tracks;
    for (const changes of cells.slice(this.index + 1, goal + 1)) {
      for (let at = 0; at < changes.length; at += 2)
        this.moment.cells[changes[at]] = changes[at + 1];
    }
    for (const [field, track] of Object.entries(fields)) {
      const value = track.findLast((change, frame) => frame <= goal && change !== false);
      Object.assign(this.moment, { [field]: value });
    }
    this.moment.step = this.run.steps[goal];
    this.index = goal;
  }

  /** The last frame at or before a step. @param {number} step */
  indexOf(step) {
    return this.run.steps.findLastIndex((recorded) => recorded <= step);
  }

  /** The phase that the next step belongs to, if there is one. */
  nextSegment() {
    return this.run.segments.find((segment) => segment.end > this.moment.step);
  }

  /** The phase that the step on show belongs to. */
  segment() {
    return this.run.segments.find((segment) => segment.end >= this.moment.step);
  }

  /** A phase within the wave on show, or else the last time that it ran. @param {string} phase */
  segmentOf(phase) {
    const wave = Math.max(1, this.segment()?.wave ?? 1);
    return this.run.segments.findLast((segment) => segment.phase === phase && segment.wave <= wave);
  }
}
