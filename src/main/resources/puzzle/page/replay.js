// The solution, move by move.
/* exported startReplay */
/* global BoardView, Stepper, setText */

/**
 * @param {number[][][]} path
 * @param {string[]} slides
 */
function startReplay(path, slides) {
  const view = new BoardView("replay-board", path[slides.length]);
  const stepper = new Stepper("replay", (step) => {
    view.show(path[step].flat());
    const what = step === 0 ? "the start" : slides[step - 1];
    const end = step === slides.length ? ". That is the goal." : "";
    setText("replay-status", `Move ${step} of ${slides.length}: ${what}${end}`);
  });
  stepper.reset(slides.length, 0);
}
