// A grid of cells under their sheet addresses.

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** One layer, as a real table. */
class Grid {
  /**
   * @param {Layer} layer
   * @param {string} [title]
   * @param {"div" | "button"} [cellTag]
   */
  constructor(layer, title = layer.title, cellTag = "div") {
    const { columns, rows } = layer;
    this.cells = rows.flatMap((row) =>
      columns.map((column) => make(cellTag, { title: column + row })),
    );
    /** @type {string[]} */
    this.shown = [];
    const headers = columns.map((column) => make("th", { scope: "col" }, column));
    this.lines = rows.map((row, index) => {
      const cells = this.cells.slice(index * columns.length, (index + 1) * columns.length);
      const header = make("th", { scope: "row" }, row);
      return make("tr", {}, header, ...cells.map((cell) => make("td", {}, cell)));
    });
    const table = make("table", { ariaLabel: title }, make("tr", {}, make("td"), ...headers));
    table.append(...this.lines);
    this.guides = makeSvg("svg", {
      viewBox: `0 0 ${columns.length * 100} ${rows.length * 100}`,
      "aria-hidden": "true",
    });
    this.element = card("grid", title, make("div", { className: "cells" }, table, this.guides));
    this.element.firstElementChild?.append(make("small", {}, layer.range));
    this.element.dataset.layer = layer.key;
    this.element.style.setProperty("--columns", String(columns.length));
  }

  /**
   * @param {number} place
   * @param {Look} look
   * @param {Mark[]} [moreMarks]
   */
  show(place, look, moreMarks = []) {
    const marks = [...look.marks, ...moreMarks];
    const classes = [
      `cell ${look.face} orb-${look.orb} color-${look.color} symbol-${look.symbol}`,
      ...look.joins.map((side) => `joins-${side}`),
      ...marks.map((mark) => `is-${mark}`),
    ].join(" ");
    if (this.shown[place] === classes + look.text) return;
    this.shown[place] = classes + look.text;

    const cell = this.cells[place];
    cell.className = classes;
    cell.style.setProperty("--length", String(Math.max(1, look.text.length)));
    cell.replaceChildren(
      make("span", { className: "face" }, look.face === "orb" ? spoken(look.text) : look.text),
      spoken(marks.map((mark) => ` ${say(mark)}`).join(",")),
    );
    if (cell instanceof HTMLButtonElement) cell.prepend(spoken(`${cell.title} `));
  }

  /**
   * Of the rows above `first`, only `spare` stays.
   * @param {number} first
   * @param {number} spare
   */
  showRows(first, spare) {
    this.lines.forEach((line, row) => {
      line.toggleAttribute("hidden", row < first && row !== spare);
      line.classList.toggle("apart", row === spare && spare < first - 1);
    });
  }

  /** @param {Moment["guides"]} guides */
  showGuides(guides) {
    const paths = guides
      .filter((guide) => guide.layer === this.element.dataset.layer)
      .flatMap(({ kind, path }) => [
        makeSvg("path", { class: `halo ${kind}`, d: path }),
        makeSvg("path", { class: kind, d: path }),
      ]);
    if (paths.length > 0 || this.guides.hasChildNodes()) this.guides.replaceChildren(...paths);
  }
}

/**
 * @param {Run} run
 * @param {number} layer
 * @param {number[]} looks Of that layer's cells.
 * @param {string} [title]
 */
function stillGrid(run, layer, looks, title) {
  const grid = new Grid(run.layers[layer], title);
  looks.forEach((look, place) => grid.show(place, run.looks[look]));
  return grid;
}
