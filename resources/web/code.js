// The code with its lit line, and the variables.

class CodeCard {
  constructor() {
    this.lines = make("ol", { tabIndex: 0, ariaLabel: say("code") });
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
      this.lines.className = listing.isFile ? "numbered" : "";
      this.lines.replaceChildren(...listing.lines.map((line) => colouredLine(line)));
    }
    this.lines.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const lit = this.lines.children[litLine];
    if (!(lit instanceof HTMLElement)) return;
    lit.setAttribute("aria-current", "step");
    // scrollIntoView() would also scroll the page, and a site that frames it.
    const top = lit.offsetTop - this.lines.scrollTop;
    if (top < 0 || top + lit.offsetHeight > this.lines.clientHeight)
      this.lines.scrollTop = lit.offsetTop - this.lines.clientHeight / 2;
  }
}

/**
 * @param {Listing["lines"][number]} line
 * @param {number} [dedent] How many of its spaces to leave out.
 */
function colouredLine({ id, text, spans }, dedent = 0) {
  const line = make("li");
  line.dataset.line = id;
  line.style.setProperty("--indent", String(Math.max(0, text.search(/\S/) - dedent)));
  let done = dedent;
  for (const [className, start, to] of spans) {
    const from = Math.max(start, dedent);
    line.append(text.slice(done, from), make("span", { className }, text.slice(from, to)));
    done = to;
  }
  line.append(text.slice(done));
  return line;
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
