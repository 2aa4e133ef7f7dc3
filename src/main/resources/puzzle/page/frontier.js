// The panel of states that wait, in the order in which they will be taken.
/* exported showFrontier */
/* global byId, counted, numeral, setText */

/**
 * @param {StateFigure} figure
 * @param {Moment} moment
 */
function showFrontier(figure, moment) {
  const { frontier, waiting } = moment;
  if (figure.iteration.hasFrontier) {
    setText("frontier-title", `Frontier: ${waiting > 0 ? counted(waiting, "state") : "empty"}`);
    setText("frontier-note", describeOrder(moment));
  } else {
    setText("frontier-title", "No frontier");
    setText("frontier-note", "This search makes one successor at a time, and takes it at once.");
  }
  const list = byId("frontier-states", HTMLElement);
  list.replaceChildren();
  for (const state of frontier) {
    figure.drawAlone(list.appendChild(document.createElement("li")), state, moment);
  }
  const more = waiting - frontier.length;
  setText("frontier-more", more > 0 ? `and ${numeral(more)} more` : "");
}

/** @param {Moment} moment */
function describeOrder({ waiting, ended }) {
  if (waiting === 0) return "";
  return ended ? "In the order they would have been taken." : "In the order they will be taken.";
}
