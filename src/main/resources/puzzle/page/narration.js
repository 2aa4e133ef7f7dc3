// The sentences that say what an iteration is, what a step does, and why the search ends.
/* exported describeIteration, describeStep */
/* global counted, enqueuedIn, numeral */

/** @param {Iteration} iteration */
function describeIteration(iteration) {
  return [describeSize(iteration), describeHeuristic(iteration)].join(" ").trim();
}

/** @param {Iteration} iteration */
function describeSize({ data, record, states, isLast }) {
  const total = enqueuedIn(record);
  const { length } = data.iterations;
  const size = `${length > 1 ? "This iteration" : "The search"} enqueues ${counted(total, "state")}`;
  const sum = length > 1 ? ` All iterations together enqueue ${numeral(data.enqueued)}.` : "";
  if (!record.firstSteps) return `${size}, and none is left out.${sum}`;
  const path = isLast && data.status === "solved" ? " and those along the solution path" : "";
  return (
    `${size}, too many to show, so the page holds its first ${counted(record.firstSteps, "step")} ` +
    `and its last. It draws ${counted(states.length, "state")}, those of the first steps${path}, ` +
    `and leaves out ${numeral(total - states.length)}.${sum}`
  );
}

/** @param {Iteration} iteration */
function describeHeuristic({ record, previous }) {
  if (record.heuristic === null) return "";
  if (!previous || previous.heuristic === record.heuristic)
    return `Heuristic: ${record.heuristic}.`;
  return (
    `The heuristic changes here, from ${previous.heuristic} to ${record.heuristic}: the board has ` +
    "proved hard enough to repay one that costs more to prepare. So h may differ for the same state."
  );
}

/**
 * @param {Iteration} iteration
 * @param {Moment} moment
 */
function describeStep(iteration, moment) {
  const action = describeAction(iteration, moment);
  if (moment.step === iteration.record.firstSteps)
    return `${action} The page now skips to the end.`;
  return moment.ended ? `${action} ${describeEnd(iteration, moment)}`.trim() : action;
}

/**
 * @param {Iteration} iteration
 * @param {Moment} moment
 */
function describeAction({ record, hasFrontier }, { taken, successors }) {
  switch (taken?.fate) {
    case "expanded":
      if (!hasFrontier) return "Expanded: its successors are made one at a time.";
      return successors > 0
        ? `Expanded: ${counted(successors, "successor")} enqueued.`
        : "Expanded, but every successor has been reached before.";
    case "at-limit":
      return `Not expanded: depth ${numeral(taken.g)} is the ${record.limit === null ? "cutoff" : "limit"}.`;
    case "outdated":
      return "Not expanded: a shorter path to this board has been found since.";
    case "over-limit":
      return `Not expanded: f = ${taken.g + taken.h} is over the limit of ${record.limit}.`;
    case "goal":
      return "";
    default:
      return "The start is enqueued.";
  }
}

/**
 * @param {Iteration} iteration
 * @param {Moment} moment
 */
function describeEnd({ data, isLast, hasFrontier }, { step, path }) {
  if (!isLast) return "Nothing is left, so the search starts again with a higher limit.";
  if (data.status === "solved") {
    const cut =
      path.size > data.moves ? "" : ` The path is drawn only to depth ${numeral(path.size - 1)}.`;
    return `The search ends at the goal.${cut}`;
  }
  if (data.status === "gave-up") {
    return `The search gives up: ${data.outOfMemory ? "memory is full" : "it has passed --max-states"}.`;
  }
  if (data.status !== "cutoff" || data.fewestMoves === null) {
    return "The frontier is empty, so the search ends without the goal.";
  }
  const bound = !hasFrontier ? "the next limit" : step === 0 ? "its h" : "the lowest f";
  return `The search stops: ${bound}, ${data.fewestMoves}, is over the cutoff of ${data.cutoff}.`;
}
