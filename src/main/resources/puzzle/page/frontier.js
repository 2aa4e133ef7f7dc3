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

  const canClose = isOpen && frontier.length > frontierHead;
  // Of a large search's last frontier, the page holds only the head.
  const lacking = figure.iteration.hasFrontier ? waiting - frontier.length : 0;
  const note = byId("frontier-lacking", HTMLElement);
  setText("frontier-lacking", `and ${numeral(lacking)} more, which the page does not hold`);
  setShown("frontier-lacking", lacking > 0);
  const label = () => {
    const unseen = frontier.length - countSeen(list);
    const canPress = unseen > 0 || canClose;
    const atEnd = canClose ? "Show fewer" : "No more";
    setText("frontier-more", unseen > 0 ? `and ${numeral(unseen)} more` : atEnd);
    // A hidden button would lose the keyboard's focus. So it stays, unless the note can take over.
    if (!canPress && document.activeElement === button) note.focus();
    setShown("frontier-more", canPress || document.activeElement === button);
    setEnabled("frontier-more", canPress);
  };
  // The button takes its room from the list, so the first count may hide another row.
  label();
  label();
  list.onscroll = window.onresize = label;
  button.onclick = () => {
    const seen = countSeen(list);
    if (seen === frontier.length && !canClose) return;
    button.setAttribute("aria-expanded", String(seen < frontier.length));
    showFrontier(figure, moment);
    const firstUnseen = list.children[seen]?.getBoundingClientRect();
    if (firstUnseen) list.scrollTop = firstUnseen.top - list.getBoundingClientRect().top - 1;
  };
}

/**
 * How many states end above the list's lower edge. A state that is taller than the list never
 * does, so it counts once it has been scrolled to the top.
 * @param {HTMLElement} list
 */
function countSeen(list) {
  const { top, bottom } = list.getBoundingClientRect();
  const boxes = [...list.children].map((item) => item.getBoundingClientRect());
  return boxes.filter((box) => box.bottom <= bottom + 1 || box.top <= top + 2).length;
}

/** @param {Moment} moment */
function describeOrder({ waiting, ended }) {
  if (waiting === 0) return "";
  return ended ? "In the order they would have been taken." : "In the order they will be taken.";
}
