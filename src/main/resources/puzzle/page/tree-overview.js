// The whole tree in small, with a box around the part in view. Pointing at it moves the view.
/* exported TreeOverview */
/* global byId, setShown, withAttributes */

/** In the drawing's units. A narrower tree gets margins, and is not stretched out of shape. */
const NARROWEST_OVERVIEW = 4000;

class TreeOverview {
  /** @param {(point: Point) => void} centerOn */
  constructor(centerOn) {
    this.svg = byId("overview", SVGSVGElement);
    this.svg.onpointerdown = this.svg.onpointermove = (event) => {
      if (event.buttons !== 1) return;
      const box = this.svg.getBoundingClientRect();
      const { x, width, height } = this.svg.viewBox.baseVal;
      centerOn({
        x: x + ((event.clientX - box.left) / box.width) * width,
        y: ((event.clientY - box.top) / box.height) * height,
      });
    };
  }

  /** @param {boolean} needed */
  setNeeded(needed) {
    setShown("overview", needed);
    setShown("legend-overview", needed);
  }

  /** @param {TreeDrawing} drawing */
  show(drawing) {
    /** @param {State} state */
    const edge = (state) => {
      const [from, to] = [drawing.centerOf(state.parent ?? state), drawing.centerOf(state)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    };
    const { states, path } = drawing.moment;
    byId("overview-edges", Element).setAttribute("d", states.map(edge).join(""));
    byId("overview-path", Element).setAttribute("d", [...path].map(edge).join(""));
    const width = Math.max(drawing.width, NARROWEST_OVERVIEW);
    const left = (drawing.width - width) / 2;
    this.svg.setAttribute("viewBox", `${left} 0 ${width} ${drawing.height}`);
  }

  /** @param {Area} area */
  mark(area) {
    withAttributes(byId("overview-window", Element), area);
  }
}
