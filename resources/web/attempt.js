// What a student has done about one question. It is kept on their device, if the browser allows it.

class Attempt {
  /** @param {string} key Different for every question. */
  constructor(key) {
    this.key = `combosheet:${key}`;
    /** @type {"" | "right" | "shown"} */
    this.outcome = "";
    this.wrongTries = 0;
    this.hints = 0;
    this.typed = "";
    /** What was said to the last wrong answer. */
    this.reply = "";
    /** @type {number[] | undefined} A prediction, as far as it is filled in. */
    this.cells = undefined;
    withStorage((storage) => Object.assign(this, JSON.parse(storage.getItem(this.key) ?? "{}")));
  }

  get isBegun() {
    return Boolean(this.outcome || this.wrongTries || this.hints || this.typed || this.cells);
  }

  /** @param {Partial<Attempt>} changes */
  keep(changes) {
    Object.assign(this, changes);
    withStorage((storage) =>
      storage.setItem(this.key, JSON.stringify({ ...this, key: undefined })),
    );
  }

  forget() {
    withStorage((storage) => storage.removeItem(this.key));
  }
}

/**
 * A sandboxed frame, a private window or a full disk may refuse storage. An attempt then lasts for
 * as long as the page is open.
 * @param {(storage: Storage) => unknown} use
 */
function withStorage(use) {
  try {
    use(localStorage);
    return true;
  } catch {
    return false;
  }
}

/**
 * A question that its teacher has changed since is a new one, so an old answer never counts for it.
 * @param {string} title Of the lesson.
 * @param {Page} page
 * @param {number} index
 */
function attemptAt(title, { question, prediction }, index) {
  const cells = prediction?.cells.flatMap(({ blank, right }) => [blank, right]);
  const asked = [question?.text, question?.choices, question?.answer, cells];
  return new Attempt(JSON.stringify([title, index, ...asked]));
}
