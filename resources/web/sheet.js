// Decides which grids there is room for, and how large their cells are.
//
// A sheet is given several choices of grids, the fullest first. It measures the room that the style
// sheets leave it, and tries each choice with one grid abreast, then two, and so on. The first
// choice whose numbers can be read wins. If not even the last fits, its grids scroll.

const READABLE_SIDE = 20; // From this size on, a cell's number is 14 pixels high.
const SMALLEST_SIDE = 14;
// What grid.css puts around a grid's cells, and between two grids.
const FRAME = { width: 32, height: 50, gap: 6 };

/** @typedef {{grids: Grid[], firstRow: number, abreast: number, side: number}} Arrangement */

class Sheet {
  /**
   * @param {Run} run
   * @param {Grid[]} grids
   * @param {number[]} [keptPlaces] Cells whose rows are shown even if they stay empty.
   */
  constructor(run, grids, keptPlaces = []) {
    this.columns = run.layers[0].columns.length;
    this.rows = run.layers[0].rows.length;
    const keptRows = keptPlaces.map((place) => this.rowOf(place));
    this.firstUsedRow = Math.min(firstUsedRowIn(run), ...keptRows);
    this.element = make("div", { className: "sheet" }, ...grids.map((grid) => grid.element));
    this.grids = grids;
  }

  /** @param {number} place */
  rowOf(place) {
    return Math.floor(place / this.columns);
  }

  /**
   * @param {Grid[][]} [choices]
   * @param {number} [place] The cell that is being talked about.
   */
  fit(choices = [this.grids], place) {
    const room = this.measure();
    const firstRows = isSmallScreen() ? [this.firstUsedRow] : [0, this.firstUsedRow];
    const tried = choices.flatMap((grids) =>
      firstRows.map((firstRow) => this.arrange(grids, firstRow, room)),
    );
    const { grids, firstRow, abreast, side } =
      tried.find(({ side }) => side >= READABLE_SIDE) ?? tried[tried.length - 1];

    // One empty row stays above the pieces. It stands in for whichever of them a step looks at.
    const spare = Math.min(firstRow - 1, place === undefined ? Infinity : this.rowOf(place));
    for (const grid of this.grids) {
      grid.element.toggleAttribute("hidden", !grids.includes(grid));
      grid.showRows(firstRow, spare);
    }
    const { style } = this.element;
    style.setProperty("--abreast", String(abreast));
    style.setProperty("--side", `${Math.max(SMALLEST_SIDE, side)}px`);
  }

  /** The sheet is only as tall as its grids, so it asks for more to learn how much there is. */
  measure() {
    const { element } = this;
    element.style.height = "100vh";
    const { clientWidth: width, clientHeight: height } = element;
    const largestSide = parseFloat(getComputedStyle(element).getPropertyValue("--largest"));
    element.style.height = "";
    return { width, height, largestSide };
  }

  /**
   * @param {Grid[]} grids
   * @param {number} firstRow
   * @param {{width: number, height: number, largestSide: number}} room
   * @returns {Arrangement}
   */
  arrange(grids, firstRow, room) {
    const rows = this.rows - Math.max(0, firstRow - 1);
    /** @type {(length: number, count: number) => number} */
    const share = (length, count) => (length + FRAME.gap) / count - FRAME.gap;
    let best = { grids, firstRow, abreast: 1, side: -Infinity };
    for (let abreast = 1; abreast <= grids.length; abreast++) {
      const across = (share(room.width, abreast) - FRAME.width) / this.columns;
      const down = (share(room.height, Math.ceil(grids.length / abreast)) - FRAME.height) / rows;
      const side = Math.floor(Math.min(across, down, room.largestSide));
      if (side >= best.side) best = { grids, firstRow, abreast, side };
    }
    return best;
  }
}

/** The highest row that ever holds anything, in any layer. @param {Run} run */
function firstUsedRowIn(run) {
  const { columns, rows } = run.layers[0];
  let first = rows.length - 1;
  for (const changes of run.tracks.cells) {
    for (let at = 0; at < changes.length; at += 2) {
      if (run.looks[changes[at + 1]].face !== "blank")
        first = Math.min(first, Math.floor(changes[at] / columns.length) % rows.length);
    }
  }
  return first;
}
