// The board to play on. It remembers moves and can take them back, but it never searches.
/* exported Game */
/* global BoardView, byId, counted, setEnabled, setText, withBlankAt */

class Game {
  /**
   * @param {number[][]} start
   * @param {number[][]} goal
   */
  constructor(start, goal) {
    this.view = new BoardView("game-board", goal);
    new BoardView("game-target", goal).show(goal.flat());
    this.tiles = start.flat();
    /**
     * Each move since the last reset: where the blank was before it, and whether a shuffle made it.
     * @type {{blank: number, shuffled: boolean}[]}
     */
    this.history = [];
    /** How many moves are left when the rewinding ends. */
    this.rewindTo = 0;
    this.timer = 0;

    this.view.pieces.forEach((piece, index) => {
      piece.onclick = () => this.slide(this.tiles.indexOf(index + 1));
    });
    byId("game", HTMLElement).onkeydown = (event) => this.press(event);
    byId("game-shuffler", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.shuffle(byId("game-length", HTMLInputElement).valueAsNumber);
      byId("game-shuffle", HTMLElement).focus(); // in the field, arrows would change the number
    };
    byId("game-rewind", HTMLElement).onclick = () => this.rewind();
    byId("game-start", HTMLElement).onclick = () => this.reset(start.flat());
    byId("game-goal", HTMLElement).onclick = () => this.reset(goal.flat());
    this.show();
  }

  /** @param {number[]} tiles */
  reset(tiles) {
    this.stopRewinding();
    this.tiles = tiles;
    this.history = [];
    this.show();
  }

  /**
   * An arrow slides a tile the way it points, so that tile comes from the blank's other side.
   * One that slides nothing is still taken, so that it does not scroll the game away.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.target instanceof HTMLInputElement) return;
    const { columns } = this.view;
    /** @type {Record<string, number>} */
    const offsets = { ArrowUp: columns, ArrowDown: -columns, ArrowLeft: 1, ArrowRight: -1 };
    if (!(event.key in offsets) || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.slide(this.tiles.indexOf(0) + offsets[event.key]);
  }

  /** @param {number} cell */
  slide(cell) {
    if (!this.view.neighbors(this.tiles.indexOf(0)).includes(cell)) return;
    this.stopRewinding();
    this.move(cell, false);
    this.show();
  }

  /**
   * @param {number} cell
   * @param {boolean} shuffled
   */
  move(cell, shuffled) {
    this.history.push({ blank: this.tiles.indexOf(0), shuffled });
    this.tiles = withBlankAt(this.tiles, cell);
  }

  /**
   * Makes random moves from the board as it is, none of which undoes the one before. If they end
   * at the goal, it makes one more.
   * @param {number} moves
   */
  shuffle(moves) {
    this.stopRewinding();
    for (let made = 0; made < moves || this.isAtGoal(); made++) {
      const cells = this.view
        .neighbors(this.tiles.indexOf(0))
        .filter((cell) => cell !== this.history.at(-1)?.blank);
      this.move(cells[Math.floor(Math.random() * cells.length)], true);
    }
    this.show();
  }

  /** The player's moves since the last shuffling, and the moves of that shuffling. */
  lastMoves() {
    const kinds = this.history.map((move) => move.shuffled);
    const end = kinds.lastIndexOf(true) + 1;
    const start = kinds.slice(0, end).lastIndexOf(false) + 1;
    return { made: kinds.length - end, shuffled: end - start };
  }

  /** Goes back to where the last shuffling began or, if there was none, all the way. */
  rewind() {
    if (this.timer || this.history.length === 0) return;
    const { made, shuffled } = this.lastMoves();
    this.rewindTo = this.history.length - made - shuffled;
    const delay = Math.min(300, 6000 / (made + shuffled));
    this.timer = setInterval(() => {
      this.tiles = withBlankAt(this.tiles, this.history.pop()?.blank ?? 0);
      if (this.history.length === this.rewindTo) this.stopRewinding();
      this.show();
    }, delay);
    this.show();
  }

  stopRewinding() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  isAtGoal() {
    return this.tiles.every((tile, cell) => tile === this.view.goal[cell]);
  }

  show() {
    const { made } = this.lastMoves();
    this.view.show(this.tiles);
    this.view.element.classList.toggle("won", !this.timer && made > 0 && this.isAtGoal());
    setEnabled("game-rewind", this.history.length > 0);
    setText("game-status", this.status());
  }

  status() {
    const { made, shuffled } = this.lastMoves();
    const left = this.history.length - this.rewindTo;
    if (this.timer) return `Rewinding: ${counted(left, "move")} left`;
    if (this.isAtGoal())
      return made > 0 ? `Solved in ${counted(made, "move")}` : "This is the goal";
    return made === 0 && shuffled > 0
      ? `Shuffled: ${counted(shuffled, "move")} in all`
      : `${counted(made, "move")} made`;
  }
}
