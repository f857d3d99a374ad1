// Cards, and grids of cells under their sheet addresses.

/** @type {Record<Word, string>} */
let words;

/**
 * Puts values in place of %1, %2...
 * @param {Word} word
 * @param {...(string | number)} values
 */
function say(word, ...values) {
  return words[word].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
}

/**
 * A child that is a string always stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} onclick
 * @param {string} [className]
 */
function button(text, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, text);
}

/**
 * @param {string} className
 * @param {string} title
 * @param {...(Node | string)} children
 */
function card(className, title, ...children) {
  return make("section", { className: `card ${className}` }, make("h2", {}, title), ...children);
}

/** Text for screen readers alone. @param {string} text */
function spoken(text) {
  return make("span", { className: "spoken" }, text);
}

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
    const lines = rows.map((row, index) => {
      const cells = this.cells.slice(index * columns.length, (index + 1) * columns.length);
      const header = make("th", { scope: "row" }, row);
      return make("tr", {}, header, ...cells.map((cell) => make("td", {}, cell)));
    });
    const table = make("table", { ariaLabel: title }, make("tr", {}, make("td"), ...headers));
    table.append(...lines);
    this.guides = makeSvg("svg", {
      viewBox: `0 0 ${columns.length * 100} ${rows.length * 100}`,
      "aria-hidden": "true",
    });
    this.element = card("grid", title, make("div", { className: "cells" }, table, this.guides));
    this.element.firstElementChild?.append(make("small", {}, layer.range));
    this.element.classList.toggle("tall", rows.length > columns.length);
    this.element.dataset.layer = layer.key;
    this.element.style.setProperty("--columns", String(columns.length));
    this.element.style.setProperty("--rows", String(rows.length));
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

  /** @param {Moment["guides"]} guides */
  showGuides(guides) {
    const paths = guides
      .filter((guide) => guide.layer === this.element.dataset.layer)
      .flatMap(({ kind, path }) => [
        makeSvg("path", { class: `halo ${kind}`, d: path }),
        makeSvg("path", { class: kind, d: path }),
      ]);
    this.guides.replaceChildren(...paths);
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
  return grid.element;
}
