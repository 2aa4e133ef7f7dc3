// One recorded iteration, and how it stood after any step. Nothing is searched here: the record
// says when each state was enqueued, and its turn to be taken.
/* exported Iteration, enqueuedIn, isTaken */
/* global blankOffset, withBlankAt */

/** By their codes in Fate.java. */
const FATES = /** @type {const} */ ([
  "waiting",
  "expanded",
  "goal",
  "at-limit",
  "outdated",
  "over-limit",
]);

/**
 * As Iteration.java writes it.
 * @typedef {object} RecordedIteration
 * @property {number | null} limit
 * @property {string | null} heuristic
 * @property {number} steps
 * @property {number[][]} levels enqueued, expanded
 * @property {number} lastLevel the level that also counts all deeper states
 * @property {number[][]} states parent, blank, h, born, turn, fate
 * @property {number} [firstSteps] if states are left out: the steps that are whole
 * @property {RecordedEnd} [end] if states are left out: the last step
 */

/**
 * @typedef {object} RecordedEnd
 * @property {RecordedState} taken
 * @property {number} fate
 * @property {number} successors
 * @property {number} waiting
 * @property {RecordedState[]} frontier
 */

/** @typedef {{board: number[][], g: number, h: number}} RecordedState */

/**
 * @typedef {object} State
 * @property {State} [parent]
 * @property {number[]} tiles
 * @property {number} g
 * @property {number} h negative if the search has no heuristic
 * @property {number} born the step that enqueued it
 * @property {number} turn its place in the order of removal
 * @property {typeof FATES[number]} fate
 */

/**
 * The search after a step. Step 0 enqueues the start; each later one takes a state.
 * @typedef {object} Moment
 * @property {number} step
 * @property {boolean} ended
 * @property {State[]} states those to draw, parents first
 * @property {Set<State>} path the solution, once it is found
 * @property {State | undefined} taken
 * @property {number} successors how many states this step enqueued
 * @property {number} waiting the size of the frontier
 * @property {State[]} frontier in the order of removal; only its head, if no more is recorded
 * @property {number[][]} levels enqueued and expanded so far
 */

class Iteration {
  /**
   * @param {PageData} data
   * @param {number} index
   */
  constructor(data, index) {
    this.data = data;
    this.record = data.iterations[index];
    this.previous = index > 0 ? data.iterations[index - 1] : undefined;
    this.isLast = index === data.iterations.length - 1;
    /** @type {State[]} */
    this.states = [];
    for (const [parentIndex, blank, h, born, turn, fate] of this.record.states) {
      const parent = parentIndex < 0 ? undefined : this.states[parentIndex];
      const tiles = parent ? withBlankAt(parent.tiles, blank) : data.board.flat();
      const g = parent ? parent.g + 1 : 0;
      this.states.push({ parent, tiles, g, h, born, turn, fate: FATES[fate] });
    }
    this.hasH = this.states[0].h >= 0;
    this.hasF = this.hasH && data.addsGToH;
    /** Under a limit on f, a search makes one successor at a time. */
    this.hasFrontier = this.record.limit === null || !this.hasH;
    /** A position is a step's number, except that the last position is always the last step. */
    this.lastPosition = this.record.firstSteps ? this.record.firstSteps + 1 : this.record.steps;
  }

  /**
   * @param {number} position
   * @returns {Moment}
   */
  at(position) {
    const ended = position === this.lastPosition;
    const step = ended ? this.record.steps : position;
    const states = this.states.filter((state) => state.born <= step);
    const waiting = states.filter((state) => !isTaken(state, step));
    const moment = {
      step,
      ended,
      states,
      path: ended ? this.path() : new Set(),
      taken: states.find((state) => state.turn === step && isTaken(state, step)),
      successors: states.filter((state) => state.born === step).length,
      waiting: waiting.length,
      frontier: waiting.sort((a, b) => a.turn - b.turn),
      levels: ended ? this.record.levels : this.count(states, step),
    };
    if (ended && this.record.end) Object.assign(moment, this.lastStep(this.record.end));
    return this.hasFrontier ? moment : { ...moment, frontier: [] };
  }

  /**
   * What the kept states cannot tell about the last step of a large iteration.
   * @param {RecordedEnd} end
   */
  lastStep({ taken, fate, successors, waiting, frontier }) {
    /**
     * @param {RecordedState} recorded
     * @param {number} turn
     * @param {State["fate"]} fate
     * @returns {State}
     */
    const stateAt = ({ board, g, h }, turn, fate) =>
      this.states.find((state) => state.turn === turn) ?? {
        tiles: board.flat(),
        g,
        h,
        born: 0,
        turn,
        fate,
      };
    const { steps } = this.record;
    return {
      taken: stateAt(taken, steps, FATES[fate]),
      successors,
      waiting,
      frontier: frontier.map((state, place) => stateAt(state, steps + place + 1, "waiting")),
    };
  }

  /** The kept states of the solution, from the start down. Earlier iterations did not find it. */
  path() {
    /** @type {Set<State>} */
    const path = new Set();
    if (!this.isLast || this.data.status !== "solved") return path;
    let tip = this.states[0];
    path.add(tip);
    for (const state of this.states) {
      if (state.parent !== tip) continue;
      const offset = blankOffset(this.data.udlr.charAt(tip.g), this.data.board[0].length);
      if (tip.g < this.data.moves && state.tiles[tip.tiles.indexOf(0) + offset] === 0) {
        tip = state;
        path.add(tip);
      }
    }
    return path;
  }

  /**
   * @param {State[]} states
   * @param {number} step
   */
  count(states, step) {
    /** @type {number[][]} */
    const levels = [];
    for (const state of states) {
      const level = (levels[Math.min(state.g, this.record.lastLevel)] ??= [0, 0]);
      level[0]++;
      if (state.fate === "expanded" && state.turn <= step) level[1]++;
    }
    return levels;
  }
}

/**
 * @param {State} state
 * @param {number} step
 */
function isTaken(state, step) {
  return state.fate !== "waiting" && state.turn <= step;
}

/** @param {{levels: number[][]}} counts */
function enqueuedIn({ levels }) {
  return levels.reduce((sum, [enqueued]) => sum + enqueued, 0);
}
