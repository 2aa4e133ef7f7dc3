// The search tree's card: the choice of iteration, stepping, and what the drawing leaves out.
/* exported TreeCard */
/* global Stepper, TreeDrawing, buildTree, byId, counted, setText */

class TreeCard {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.stepper = new Stepper("tree", (step) => this.showStep(step));
    this.choice = byId("tree-iteration", HTMLSelectElement);
    for (const tree of data.trees) {
      const limit = data.algorithm === "ids" ? "depth" : "f";
      this.choice.add(
        new Option(`${limit} ≤ ${tree.limit}: ${counted(enqueuedIn(tree), "state")}`),
      );
    }
    this.choice.selectedIndex = data.trees.length - 1;
    this.choice.onchange = () => this.open();
    byId("tree-iterations", HTMLElement).hidden = data.trees[0].limit === null;
    byId("tree-totals", HTMLDetailsElement).open = data.reach !== null;

    /** @type {TreeDrawing | undefined} */
    this.drawing = undefined;
    /**
     * The drawn states that were expanded, in that order.
     * @type {State[]}
     */
    this.expansions = [];
    byId("tree-smaller", HTMLElement).onclick = () => this.drawing?.zoom(this.drawing.scale / 1.4);
    byId("tree-larger", HTMLElement).onclick = () => this.drawing?.zoom(this.drawing.scale * 1.4);
    byId("tree-fit", HTMLElement).onclick = () => this.drawing?.zoom(0);
    this.open();
  }

  /** Draws the chosen iteration as it stood when it ended. */
  open() {
    const tree = this.data.trees[this.choice.selectedIndex];
    const states = buildTree(tree, this.data.board.flat());
    this.drawing = new TreeDrawing(states, this.data.board[0].length);
    this.expansions = states.filter((state) => state.order > 0).sort((a, b) => a.order - b.order);
    byId("tree-costs", HTMLElement).hidden = states[0].h < 0;
    setText("tree-summary", this.summary(tree));
    showLevels(tree, states);
    this.stepper.reset(this.expansions.length + 1, this.expansions.length + 1);
    this.drawing.centerOn(this.drawing.centerOf(states[0]));
  }

  /** @param {RecordedTree} tree */
  summary(tree) {
    const { enqueued, mostDrawn, reach, status, trees } = this.data;
    const [drawn, total] = [tree.states.length, enqueuedIn(tree)];
    const scope =
      trees.length > 1
        ? ` of this iteration (all ${trees.length} together enqueued ${enqueued.toLocaleString("en")})`
        : "";
    if (drawn === total) return `Drawn in full: ${counted(total, "state")}${scope}.`;
    return (
      `Past ${counted(mostDrawn, "state")}, a search is drawn only within ${reach} moves of the ` +
      `${status === "solved" ? "solution path" : "start"}. Drawn: ${drawn.toLocaleString("en")} of ` +
      `${counted(total, "state")}${scope}. Left out: ${(total - drawn).toLocaleString("en")}.`
    );
  }

  /**
   * Step 0 is the start alone, step n follows the nth drawn expansion, and the last is the end.
   * @param {number} step
   */
  showStep(step) {
    if (!this.drawing) return;
    const ended = step > this.expansions.length;
    const current = ended || step === 0 ? undefined : this.expansions[step - 1];
    const time = ended ? Infinity : (current?.order ?? 0);
    const isLast = this.choice.selectedIndex === this.data.trees.length - 1;
    const found = isLast && this.data.status === "solved";
    for (const [state, group] of this.drawing.groups) {
      group.classList.toggle("unborn", state.born > time);
      group.classList.toggle("expanded", state.order > 0 && state.order <= time);
      group.classList.toggle("current", state === current);
      group.classList.toggle("path", ended && found && state.onPath);
    }
    if (ended) {
      setText(
        "tree-status",
        found ? "The search ends at the goal." : "This search ends without the goal.",
      );
    } else {
      setText("tree-status", current ? describeExpansion(current) : "The start is enqueued.");
      this.drawing.centerOn(this.drawing.centerOf(current ?? this.drawing.states[0]));
    }
  }
}

/** @param {RecordedTree} tree */
function enqueuedIn(tree) {
  return tree.levels.reduce((sum, [enqueued]) => sum + enqueued, 0);
}

/** @param {State} state */
function describeExpansion(state) {
  const cost =
    state.h < 0
      ? `depth ${state.depth}`
      : `g = ${state.depth}, h = ${state.h}, f = ${state.depth + state.h}`;
  return `Expansion #${state.order}: ${cost}.`;
}

/**
 * @param {RecordedTree} tree
 * @param {State[]} states
 */
function showLevels(tree, states) {
  const drawn = tree.levels.map(() => 0);
  for (const state of states) drawn[state.depth]++;
  const body = byId("tree-levels", HTMLTableSectionElement);
  body.replaceChildren();
  tree.levels.forEach((totals, depth) => {
    const row = body.insertRow();
    for (const number of [depth, ...totals, drawn[depth]]) {
      row.insertCell().textContent = number.toLocaleString("en");
    }
  });
}
