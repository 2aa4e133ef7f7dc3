// The tree of one moment as a drawing. Only the part that is asked for gets elements.
/* exported TreeDrawing */
/* global addShape, byId, layOut */

const GAP_ACROSS = 8;
const GAP_DOWN = 18;
/** Below this scale no digit can be read, so none is drawn. */
const LEGIBLE_SCALE = 0.35;
/** The pixels that a depth needs on the ruler. */
const LABEL_HEIGHT = 14;
/** The least width of a state, in pixels. The state just taken must stand out among thousands. */
const MARK_WIDTH = 4;
const CURRENT_MARK_WIDTH = 11;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */

class TreeDrawing {
  /**
   * @param {StateFigure} figure
   * @param {Moment} moment
   */
  constructor(figure, moment) {
    this.figure = figure;
    this.moment = moment;
    this.columns = layOut(moment.states, moment.path);
    this.columnWidth = figure.width + GAP_ACROSS;
    this.levels = moment.states.reduce((most, { g }) => Math.max(most, g), 0) + 1;
    this.width = (Math.max(...this.columns.values()) + 1) * this.columnWidth + GAP_ACROSS;
    this.leastHeight = this.levels * (figure.height + GAP_DOWN);
    this.height = this.leastHeight;
  }

  get levelHeight() {
    return this.height / this.levels;
  }

  /**
   * Moves the depths apart until the tree is this high. The states keep their size.
   * @param {number} height
   */
  stretchTo(height) {
    this.height = Math.max(this.leastHeight, height);
  }

  /** @param {State} state */
  centerOf(state) {
    return {
      x: ((this.columns.get(state) ?? 0) + 0.5) * this.columnWidth + GAP_ACROSS / 2,
      y: (state.g + 0.5) * this.levelHeight,
    };
  }

  /** The state just taken or, if that is not drawn, the end of the path or else the start. */
  focus() {
    const { taken, path, states } = this.moment;
    const state = taken && this.columns.has(taken) ? taken : [...path].at(-1);
    return this.centerOf(state ?? states[0]);
  }

  /**
   * @param {Area} area
   * @param {number} scale
   */
  draw(area, scale) {
    const { figure, moment } = this;
    const group = byId("tree-states", Element);
    group.replaceChildren();
    group.classList.toggle("marks", scale < LEGIBLE_SCALE);
    const halfGap = (this.levelHeight - figure.height) / 2;
    const edges = { plain: "", path: "" };
    for (const state of moment.states) {
      const [from, to] = [this.centerOf(state.parent ?? state), this.centerOf(state)];
      const top = to.y - figure.height / 2;
      if (state.parent && this.crosses(area, from, to)) {
        edges[moment.path.has(state) ? "path" : "plain"] +=
          `M${to.x} ${top}v${-halfGap}H${from.x}v${-halfGap}`;
      }
      if (this.crosses(area, to, to)) {
        const frame = figure.drawFrame(group, state, moment);
        const pixels = state === moment.taken ? CURRENT_MARK_WIDTH : MARK_WIDTH;
        frame.setAttribute("transform", this.placeAt(to, pixels / scale));
        if (scale >= LEGIBLE_SCALE) figure.fill(frame, state, moment);
      }
    }
    // Marks may overlap, so these go on top.
    group.append(...group.querySelectorAll(".path"), ...group.querySelectorAll(".current"));
    byId("tree-edges", Element).setAttribute("d", edges.plain);
    byId("tree-path", Element).setAttribute("d", edges.path);
    this.drawDepths(area, scale);
  }

  /**
   * The transform that puts a state at a point. One that must grow stays inside the drawing.
   * @param {Point} center
   * @param {number} leastWidth
   */
  placeAt(center, leastWidth) {
    const growth = Math.max(1, leastWidth / this.figure.width);
    const [width, height] = [growth * this.figure.width, growth * this.figure.height];
    const x = Math.max(width / 2, Math.min(center.x, this.width - width / 2));
    const top = Math.max(0, Math.min(center.y - height / 2, this.height - height));
    return `translate(${x} ${top}) scale(${growth})`;
  }

  /**
   * Whether the area meets the box around two states.
   * @param {Area} area
   * @param {Point} upper
   * @param {Point} lower
   */
  crosses({ x, y, width, height }, upper, lower) {
    return (
      Math.max(upper.x, lower.x) + this.columnWidth > x &&
      Math.min(upper.x, lower.x) - this.columnWidth < x + width &&
      lower.y + this.levelHeight > y &&
      upper.y - this.levelHeight < y + height
    );
  }

  /**
   * @param {Area} area
   * @param {number} scale
   */
  drawDepths({ y, height }, scale) {
    const ruler = byId("tree-depths", Element);
    ruler.replaceChildren();
    ruler.setAttribute("height", String(this.height * scale));
    const end = Math.min(this.levels, (y + height) / this.levelHeight);
    const stride = Math.ceil(LABEL_HEIGHT / (this.levelHeight * scale));
    const first = Math.max(0, Math.floor(y / this.levelHeight / stride)) * stride;
    for (let depth = first; depth < end; depth += stride) {
      const middle = Math.max((depth + 0.5) * this.levelHeight * scale, LABEL_HEIGHT / 2);
      addShape(ruler, "text", { x: "50%", y: middle + 4 }).textContent = String(depth);
    }
  }
}
