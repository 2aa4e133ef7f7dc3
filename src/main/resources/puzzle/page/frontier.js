// The panel of states that wait, in the order in which they will be taken.
/* exported showFrontier */
/* global byId, counted, numeral, setEnabled, setShown, setText */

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
  const button = byId("frontier-more", HTMLElement);
  const isOpen = button.getAttribute("aria-expanded") === "true";
  const { frontierHead } = figure.iteration.data;
  const shown = isOpen ? frontier : frontier.slice(0, frontierHead);
  const list = byId("frontier-states", HTMLElement);
  list.replaceChildren();
  for (const state of shown) {
    figure.drawAlone(list.appendChild(document.createElement("li")), state, moment);
  }
  list.scrollTop = 0;

  let canOpen = false;
  const label = () => {
    const seen = isOpen ? shown.length : countSeen(list);
    // Of a large search's last frontier, the page holds only the head.
    canOpen = frontier.length > Math.min(seen, frontierHead);
    const more = figure.iteration.hasFrontier ? waiting - seen : 0;
    const rest = `and ${numeral(more)} more${canOpen ? "" : ", which the page does not hold"}`;
    setText("frontier-more", more > 0 ? rest : "Show fewer");
    setShown("frontier-more", more > 0 || canOpen);
    setEnabled("frontier-more", canOpen);
  };
  // The button takes its room from the list, so the first count may hide another row.
  label();
  label();
  list.onscroll = window.onresize = label;
  button.onclick = () => {
    if (!canOpen) return;
    const seen = countSeen(list);
    button.setAttribute("aria-expanded", String(!isOpen));
    showFrontier(figure, moment);
    if (isOpen) return;
    const firstUnseen = list.children[seen];
    list.scrollTop = firstUnseen.getBoundingClientRect().top - list.getBoundingClientRect().top - 1;
  };
}

/**
 * How many states end above the lower edge of the list's scroll area.
 * @param {HTMLElement} list
 */
function countSeen(list) {
  const edge = list.getBoundingClientRect().bottom + 1;
  return [...list.children].filter((item) => item.getBoundingClientRect().bottom <= edge).length;
}

/** @param {Moment} moment */
function describeOrder({ waiting, ended }) {
  if (waiting === 0) return "";
  return ended ? "In the order they would have been taken." : "In the order they will be taken.";
}
