// The solution, move by move.
/* exported startReplay */
/* global BoardView, Stepper, blankOffset, counted, numeral, setText */

/**
 * A tile slides against the blank's move.
 * @type {Record<string, string>}
 */
const SLIDES = { U: "down", D: "up", L: "right", R: "left" };

/** @param {Facts & Solved} data */
function startReplay({ board, goal, moves, udlr }) {
  const view = new BoardView("replay-board", goal);
  const stepper = new Stepper("replay", (step) => {
    const tiles = board.flat();
    let blank = tiles.indexOf(0);
    let what = "the start";
    for (const letter of udlr.slice(0, step)) {
      const cell = blank + blankOffset(letter, view.columns);
      what = `tile ${tiles[cell]} slides ${SLIDES[letter]}`;
      [tiles[blank], tiles[cell], blank] = [tiles[cell], 0, cell];
    }
    view.show(tiles);
    const end = step === moves ? ". That is the goal." : "";
    setText("replay-status", `Move ${numeral(step)} of ${numeral(moves)}: ${what}${end}`);
  });
  stepper.reset(udlr.length, 0);
  if (udlr.length < moves) {
    const held = counted(udlr.length, "move");
    setText("replay-note", `The page holds the first ${held}; --format udlr prints them all.`);
  }
}
