// Finds the one cell that a step is about.

/**
 * It is the first cell that the step wrote, or else the first that its sentence names. A step that
 * names none is about a cell that is wrong, or that it read.
 * @param {Replay} replay
 * @param {string[]} addresses Of the cells of every layer, in the order of a moment's.
 * @returns {{layer: number, place: number} | undefined}
 */
function subjectOf({ run, moment }, addresses) {
  const named = (moment.sentence.match(/\b[A-Z]+\d+\b/g) ?? [])
    .map((address) => addresses.indexOf(address))
    .filter((at) => at >= 0);
  /** @param {Mark} mark */
  const marked = (mark) =>
    [...named, ...moment.cells.keys()].find((at) =>
      run.looks[moment.cells[at]].marks.includes(mark),
    );
  const at = marked("written") ?? named.at(0) ?? marked("wrong") ?? marked("read");
  const size = addresses.length / run.layers.length;
  return at === undefined ? undefined : { layer: Math.floor(at / size), place: at % size };
}
