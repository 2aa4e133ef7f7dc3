// The counts so far: in all, and for each depth.
/* exported showTotals */
/* global byId, enqueuedIn, numeral, setText */

/**
 * @param {Iteration} iteration
 * @param {Moment} moment
 */
function showTotals({ record }, moment) {
  const expanded = moment.levels.reduce((sum, [, expanded]) => sum + expanded, 0);
  const counts = [
    `${numeral(enqueuedIn(moment))}\u00a0enqueued`,
    `${numeral(expanded)}\u00a0expanded`,
  ];
  setText("search-totals", counts.join(", "));

  const drawn = moment.levels.map(() => 0);
  for (const state of moment.states) drawn[Math.min(state.g, record.lastLevel)]++;
  const body = byId("search-levels", HTMLTableSectionElement);
  body.replaceChildren();
  moment.levels.forEach((level, depth) => {
    const row = body.insertRow();
    row.insertCell().textContent = depth < record.lastLevel ? String(depth) : `${depth}+`;
    for (const count of [...level, drawn[depth]]) row.insertCell().textContent = numeral(count);
  });
}
