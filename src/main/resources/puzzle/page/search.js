// The search's card: the choice of iteration and step, and the parts that show them.
/* exported SearchCard */
/* global Iteration, StateFigure, Stepper, TreeDrawing, TreeView */
/* global byId, counted, enqueuedIn, numeral, setShown, setText */
/* global describeIteration, describeStep, showFrontier, showTotals */

class SearchCard {
  /** @param {PageData} data */
  constructor(data) {
    this.view = new TreeView();
    this.figure = new StateFigure(new Iteration(data, data.iterations.length - 1));
    this.stepper = new Stepper("search", (position) => this.showStep(position));

    const choice = byId("search-iteration", HTMLSelectElement);
    const limited = this.figure.iteration.hasH ? "f" : "depth";
    for (const record of data.iterations) {
      const size = counted(enqueuedIn(record), "state");
      choice.add(new Option(`${limited} \u2264 ${record.limit}: ${size}`));
    }
    choice.selectedIndex = data.iterations.length - 1;
    choice.onchange = () => {
      this.figure = new StateFigure(new Iteration(data, choice.selectedIndex));
      this.open();
    };
    setShown("search-iterations", data.iterations[0].limit !== null);
    this.open();
  }

  /** Shows the chosen iteration as it stood when it ended. */
  open() {
    const { iteration } = this.figure;
    setText("search-summary", describeIteration(iteration));
    setShown("legend-h", iteration.hasH);
    setShown("legend-f", iteration.hasF);
    setShown("legend-path", iteration.path().size > 0);
    this.stepper.reset(iteration.lastPosition, iteration.lastPosition);
  }

  /** @param {number} position */
  showStep(position) {
    const { figure } = this;
    const { iteration } = figure;
    const moment = iteration.at(position);
    const title = `Step ${numeral(moment.step)} of ${numeral(iteration.record.steps)}`;
    setText("search-step", title);
    this.stepper.slider.setAttribute("aria-valuetext", title);
    setText("search-status", describeStep(iteration, moment));

    const taken = byId("search-taken", HTMLElement);
    taken.replaceChildren();
    figure.drawAlone(taken, moment.taken ?? moment.states[0], moment);
    showTotals(iteration, moment);
    this.view.show(new TreeDrawing(figure, moment));
    showFrontier(figure, moment); // last, since it measures the room that the rest leaves
  }
}
