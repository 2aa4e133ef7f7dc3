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
     * Where the blank was before each move since the last reset, shuffles included.
     * @type {number[]}
     */
    this.history = [];
    /** How many of those moves had been made when the last shuffle ended. */
    this.shuffled = 0;
    this.timer = 0;

    this.view.pieces.forEach((piece, index) => {
      piece.onclick = () => this.slide(this.tiles.indexOf(index + 1));
    });
    byId("game", HTMLElement).onkeydown = (event) => this.press(event);
    byId("game-shuffler", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.shuffle(byId("game-length", HTMLInputElement).valueAsNumber);
      this.view.element.focus();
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
    this.shuffled = 0;
    this.show();
  }

  /**
   * An arrow slides a tile the way it points, so that tile comes from the blank's other side.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (event.target instanceof HTMLInputElement) return;
    const { columns } = this.view;
    /** @type {Record<string, number>} */
    const offsets = { ArrowUp: columns, ArrowDown: -columns, ArrowLeft: 1, ArrowRight: -1 };
    if (event.key in offsets && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.slide(this.tiles.indexOf(0) + offsets[event.key]);
    }
  }

  /** @param {number} cell */
  slide(cell) {
    if (!this.view.neighbors(this.tiles.indexOf(0)).includes(cell)) return;
    this.stopRewinding();
    this.move(cell);
    this.show();
  }

  /** @param {number} cell */
  move(cell) {
    this.history.push(this.tiles.indexOf(0));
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
        .filter((cell) => cell !== this.history.at(-1));
      this.move(cells[Math.floor(Math.random() * cells.length)]);
    }
    this.shuffled = this.history.length;
    this.show();
  }

  rewind() {
    if (this.timer || this.history.length === 0) return;
    const delay = Math.min(300, 6000 / this.history.length);
    this.timer = setInterval(() => {
      this.tiles = withBlankAt(this.tiles, this.history.pop() ?? 0);
      this.shuffled = Math.min(this.shuffled, this.history.length);
      if (this.history.length === 0) this.stopRewinding();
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
    const made = this.history.length - this.shuffled;
    this.view.show(this.tiles);
    this.view.element.classList.toggle("won", !this.timer && made > 0 && this.isAtGoal());
    setEnabled("game-rewind", this.history.length > 0);
    setText("game-status", this.status(made));
  }

  /** @param {number} made the player's moves since the last shuffle */
  status(made) {
    if (this.timer) return `Rewinding: ${counted(this.history.length, "move")} left`;
    if (this.isAtGoal())
      return made > 0 ? `Solved in ${counted(made, "move")}` : "This is the goal";
    return made === 0 && this.shuffled > 0
      ? `Shuffled: ${counted(this.shuffled, "move")} in all`
      : `${counted(made, "move")} made`;
  }
}
