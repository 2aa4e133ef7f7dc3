// Gives each state of a tree a column. Subtrees stand as close together as their outlines allow.
// There is no recursion, since a depth-first tree can be thousands of levels deep.
/* exported layOut */

/**
 * The leftmost and the rightmost column of each level of a subtree, from the deepest level up.
 * Each is off by the shift, so that a subtree moves without touching them.
 * @typedef {{left: number[], right: number[], shift: number}} Outline
 */

/**
 * A state stands over the middle of its children, or over the one on the path, to keep it straight.
 * @param {State[]} states parents first
 * @param {Set<State>} path
 * @returns {Map<State, number>} columns from 0; those of one level are at least 1 apart
 */
function layOut(states, path) {
  /** @typedef {{state: State, children: Place[], x: number, outline: Outline}} Place */
  /** @type {Map<State | undefined, Place>} */
  const places = new Map();
  for (const state of states) {
    const place = { state, children: [], x: 0, outline: { left: [], right: [], shift: 0 } };
    places.get(state.parent)?.children.push(place);
    places.set(state, place);
  }

  // From the leaves up, each x becomes a distance from the parent.
  const all = [...places.values()];
  for (const place of [...all].reverse()) {
    for (const child of place.children) {
      child.x = clearance(place.outline, child.outline);
      child.outline.shift += child.x;
      place.outline = join(place.outline, child.outline);
    }
    const { children, outline } = place;
    const middle =
      children.find(({ state }) => path.has(state))?.x ?? (children.at(-1)?.x ?? 0) / 2;
    for (const child of children) child.x -= middle;
    outline.shift -= middle;
    outline.left.push(-outline.shift);
    outline.right.push(-outline.shift);
  }

  all[0].x = -(Math.min(...all[0].outline.left) + all[0].outline.shift);
  for (const place of all) {
    for (const child of place.children) child.x += place.x;
  }
  return new Map(all.map(({ state, x }) => [state, x]));
}

/**
 * How far to the right the second outline must move to stand clear of the first.
 * @param {Outline} first
 * @param {Outline} second
 */
function clearance(first, second) {
  let distance = 0;
  for (let i = first.right.length - 1, j = second.left.length - 1; i >= 0 && j >= 0; i--, j--) {
    distance = Math.max(distance, first.right[i] + first.shift + 1 - second.left[j] - second.shift);
  }
  return distance;
}

/**
 * The outline of two that stand side by side. It reuses the deeper one, and so takes time only for
 * the levels of the other.
 * @param {Outline} first
 * @param {Outline} second
 */
function join(first, second) {
  const [deep, shallow] =
    first.left.length > second.left.length ? [first, second] : [second, first];
  const side = deep === first ? "right" : "left";
  const below = deep[side].length - shallow[side].length;
  shallow[side].forEach((x, level) => (deep[side][below + level] = x + shallow.shift - deep.shift));
  return deep;
}
