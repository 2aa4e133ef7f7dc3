// The small picture of a state, as the tree and the frontier both show it.
/* exported StateFigure */
/* global addShape, isTaken, spoken */

const CELL_HEIGHT = 16;
const PADDING = 4;
const CAPTION_HEIGHT = 12;
const CAPTION_LETTER = 6;

/** Draws the states of one iteration, all at one size, around x = 0 and down from y = 0. */
class StateFigure {
  /** @param {Iteration} iteration */
  constructor(iteration) {
    const { board } = iteration.data;
    this.iteration = iteration;
    this.columns = board[0].length;
    this.cellWidth = 8 + 7 * String(board.flat().length - 1).length;
    this.boardHeight = board.length * CELL_HEIGHT;
    this.height = this.boardHeight + 2 * PADDING + 2 * CAPTION_HEIGHT;

    const { states, frontier, taken } = iteration.at(iteration.lastPosition);
    const letters = [...states, ...frontier, taken ?? states[0]].reduce(
      (most, state) => Math.max(most, this.costs(state, "").length),
      `#${iteration.record.steps}`.length,
    );
    this.width =
      Math.max(this.columns * this.cellWidth, letters * CAPTION_LETTER, 40) + 2 * PADDING;
  }

  /**
   * The figures that this search goes by, such as "g2 h3 f5".
   * @param {State} state
   * @param {string} sign what stands between a letter and its number
   */
  costs({ g, h }, sign) {
    const { hasH, hasF } = this.iteration;
    return `g${sign}${g}` + (hasH ? ` h${sign}${h}` : "") + (hasF ? ` f${sign}${g + h}` : "");
  }

  /**
   * A drawing of this state alone.
   * @param {Element} parent
   * @param {State} state
   * @param {Moment} moment
   */
  drawAlone(parent, state, moment) {
    const [width, height] = [this.width + 4, this.height + 4];
    const svg = addShape(parent, "svg", {
      width,
      height,
      viewBox: `${-width / 2} -2 ${width} ${height}`,
      role: "img",
      "aria-label": `${spoken(state.tiles, this.columns)} ${this.costs(state, "=")}`,
    });
    this.fill(this.drawFrame(svg, state, moment), state, moment);
  }

  /**
   * @param {Element} parent
   * @param {State} state
   * @param {Moment} moment
   */
  drawFrame(parent, state, moment) {
    const group = addShape(parent, "g", { class: `state ${lookOf(state, moment)}` });
    group.classList.toggle("path", moment.path.has(state));
    group.classList.toggle("current", state === moment.taken);
    const { width, height } = this;
    addShape(group, "rect", { class: "frame", x: -width / 2, width, height, rx: 6 });
    return group;
  }

  /**
   * Writes the tiles and the captions into a frame.
   * @param {Element} group
   * @param {State} state
   * @param {Moment} moment
   */
  fill(group, state, moment) {
    const moved = state.parent?.tiles.indexOf(0);
    state.tiles.forEach((tile, cell) => {
      const x = ((cell % this.columns) - (this.columns - 1) / 2) * this.cellWidth;
      const y = PADDING + (Math.floor(cell / this.columns) + 0.5) * CELL_HEIGHT;
      if (tile === 0) {
        addShape(group, "rect", { class: "blank", x: x - 5, y: y - 5, width: 10, height: 10 });
      } else {
        const style = cell === moved ? "moved" : "";
        addShape(group, "text", { class: style, x, y: y + 4 }).textContent = String(tile);
      }
    });
    const y = PADDING + this.boardHeight + CAPTION_HEIGHT - 2;
    addShape(group, "text", { class: "caption", y }).textContent = this.costs(state, "");
    const place = moment.frontier.indexOf(state) + 1;
    const next = place === 1 ? "next" : "";
    addShape(group, "text", { class: `caption ${next}`, y: y + CAPTION_HEIGHT }).textContent =
      isTaken(state, moment.step) ? `#${state.turn}` : next || ordinal(place);
  }
}

/** @param {number} place from 1, or 0 if the page does not hold it */
function ordinal(place) {
  if (place === 0) return "";
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!isTeen && ["", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/**
 * @param {State} state
 * @param {Moment} moment
 */
function lookOf(state, { step }) {
  if (!isTaken(state, step)) return "waiting";
  return state.fate === "expanded" || state.fate === "goal" ? state.fate : "skipped";
}
