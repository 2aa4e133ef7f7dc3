// Boards. Here a board is a flat array of tiles, row by row, with 0 for the blank.
/* exported withBlankAt, blankOffset, spoken, BoardView */
/* global byId */

/**
 * The board after the tile in this cell has slid into the blank.
 * @param {number[]} tiles
 * @param {number} cell
 */
function withBlankAt(tiles, cell) {
  const moved = [...tiles];
  moved[tiles.indexOf(0)] = tiles[cell];
  moved[cell] = 0;
  return moved;
}

/**
 * By how many cells a move takes the blank on.
 * @param {string} letter U, D, L or R
 * @param {number} columns
 */
function blankOffset(letter, columns) {
  return [-columns, columns, -1, 1]["UDLR".indexOf(letter)];
}

/**
 * A board as a screen reader should say it.
 * @param {number[]} tiles
 * @param {number} columns
 */
function spoken(tiles, columns) {
  return tiles
    .map((tile, cell) => (cell > 0 && cell % columns === 0 ? "/ " : "") + (tile || "blank"))
    .join(" ");
}

/** A board on the page. Each tile keeps its element, so a change of cell is a slide. */
class BoardView {
  /**
   * @param {string} id
   * @param {number[][]} goal
   */
  constructor(id, goal) {
    this.element = byId(id, HTMLElement);
    this.columns = goal[0].length;
    this.goal = goal.flat();
    /** The element of tile n is at n - 1. */
    this.pieces = this.goal.slice(1).map((_, index) => {
      const piece = document.createElement("div");
      piece.className = "tile";
      piece.dataset.tile = String(index + 1);
      piece.appendChild(document.createElement("span")).textContent = piece.dataset.tile;
      return this.element.appendChild(piece);
    });
  }

  /** @param {number[]} tiles */
  show(tiles) {
    const movable = this.neighbors(tiles.indexOf(0));
    tiles.forEach((tile, cell) => {
      if (tile === 0) return;
      const piece = this.pieces[tile - 1];
      piece.style.setProperty("--row", String(Math.floor(cell / this.columns)));
      piece.style.setProperty("--column", String(cell % this.columns));
      piece.classList.toggle("home", this.goal[cell] === tile);
      piece.classList.toggle("movable", movable.includes(cell));
    });
    this.element.setAttribute("aria-label", spoken(tiles, this.columns));
  }

  /** @param {number} cell */
  neighbors(cell) {
    const cells = [cell - this.columns, cell + this.columns];
    if (cell % this.columns > 0) cells.push(cell - 1);
    if (cell % this.columns < this.columns - 1) cells.push(cell + 1);
    return cells.filter((other) => other >= 0 && other < this.goal.length);
  }
}
