// The code with its lit line, and the variables.

class CodeCard {
  constructor() {
    this.lines = make("ol", { className: "listing numbered", tabIndex: 0, ariaLabel: say("code") });
    this.element = card("code", "", this.lines);
    /** @type {Listing | undefined} */
    this.listing = undefined;
  }

  /**
   * @param {Listing} listing
   * @param {number} litLine From 0, or -1 for none.
   */
  show(listing, litLine) {
    if (listing !== this.listing) {
      this.listing = listing;
      this.element.firstElementChild?.replaceChildren(listing.title);
      this.lines.replaceChildren(...listing.lines.map((line) => colouredLine(line)));
    }
    this.lines.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const lit = this.lines.children[litLine];
    lit?.setAttribute("aria-current", "step");
    // A long line wraps, and the style sheet makes room for all of it.
    const height = lit?.clientHeight ?? 0;
    this.element.parentElement?.style.setProperty("--line-height", `${height}px`);
  }

  revealLine() {
    reveal(this.lines.querySelector("[aria-current]"));
  }
}

/**
 * @param {Listing["lines"][number]} line
 * @param {number} [dedent] How many of its spaces to leave out.
 */
function colouredLine({ id, text, spans }, dedent = 0) {
  const indent = Math.max(dedent, text.search(/\S/));
  const line = make("li", {}, make("span", { className: "indent" }, text.slice(dedent, indent)));
  line.dataset.line = id;
  line.style.setProperty("--indent", String(indent - dedent));
  let done = indent;
  for (const [className, start, to] of spans) {
    const from = Math.max(start, indent);
    line.append(text.slice(done, from), make("span", { className }, text.slice(from, to)));
    done = to;
  }
  line.append(text.slice(done));
  return line;
}

/** Code that is only to be read, such as a hint's. @param {string} code */
function plainListing(code) {
  const lines = code.trimEnd().split("\n");
  const items = lines.map((text) => colouredLine({ id: "", text, spans: [] }));
  return make("ol", { className: "listing" }, ...items);
}

/**
 * @param {Chip} chip
 * @param {"span" | "td"} tag
 */
function chipView([text, isChanged], tag) {
  const chip = make(tag, { className: isChanged ? "chip is-changed" : "chip" }, text);
  if (isChanged) chip.append(spoken(` ${say("changed")}`));
  return chip;
}

/** @param {Variable} variable */
function variableView({ name, rows, isList, firstColumn, firstRow }) {
  const label = make("span", { className: "name" }, `${name} `);
  if (firstColumn === undefined) {
    const chips = rows[0].map((chip) => chipView(chip, "span"));
    return make("div", { className: isList ? "variable list" : "variable" }, label, ...chips);
  }
  const indexes = rows[0].map((_, at) => make("th", { scope: "col" }, String(firstColumn + at)));
  const lines = rows.map((row, at) => {
    const index = make("th", { scope: "row" }, firstRow === undefined ? "" : String(firstRow + at));
    return make("tr", {}, index, ...row.map((chip) => chipView(chip, "td")));
  });
  const heading = make("tr", {}, make("td", {}, label), ...indexes);
  return make("div", { className: "variable array" }, make("table", {}, heading, ...lines));
}
