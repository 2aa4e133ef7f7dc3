// Draws a tree. Every state gets a frame at once, but its tiles only when it scrolls into view.
/* exported TreeDrawing */
/* global byId */

const CELL_HEIGHT = 17;
const PADDING = 5;
const CAPTION = 12;
const GAP_ACROSS = 10;
const GAP_DOWN = 22;
/** Below this scale no digit can be read, so none is drawn. */
const LEGIBLE_SCALE = 0.35;

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, name, attributes) {
  return parent.appendChild(
    withAttributes(document.createElementNS(parent.namespaceURI, name), attributes),
  );
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
function withAttributes(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

class TreeDrawing {
  /**
   * @param {State[]} states
   * @param {number} columns
   */
  constructor(states, columns) {
    this.svg = byId("tree-drawing", SVGSVGElement);
    this.viewport = byId("tree-viewport", HTMLElement);
    this.depths = byId("tree-depths", HTMLElement);
    this.overview = byId("tree-overview", SVGSVGElement);
    this.states = states;
    this.columns = columns;
    this.boardHeight = (states[0].tiles.length / columns) * CELL_HEIGHT;
    this.cellWidth = 10 + 7 * String(states[0].tiles.length - 1).length;
    const informed = states[0].h >= 0;
    this.frameWidth = Math.max(columns * this.cellWidth + 2 * PADDING, informed ? 76 : 50);
    this.frameHeight = this.boardHeight + 2 * PADDING + (informed ? 2 : 1) * CAPTION;
    this.levels = Math.max(...states.map((state) => state.depth)) + 1;
    this.width =
      (Math.max(...states.map((state) => state.x)) + 1) * (this.frameWidth + GAP_ACROSS) +
      GAP_ACROSS;
    this.height = this.levels * (this.frameHeight + GAP_DOWN);
    this.scale = 1;

    this.svg.replaceChildren();
    // The path comes last, so that its edges lie on top.
    const inOrder = [...states].sort((a, b) => Number(a.onPath) - Number(b.onPath));
    this.groups = new Map(inOrder.map((state) => [state, this.drawFrame(state)]));
    this.unfilled = new Map(this.groups);
    this.drawMargins();
    this.viewport.onscroll = () => this.refresh();
    window.onresize = () => this.refresh();
    this.overview.onpointerdown = (event) => this.followPointer(event);
    this.overview.onpointermove = (event) => this.followPointer(event);
    this.zoom(1);
  }

  /** @param {State} state */
  centerOf(state) {
    return {
      x: (state.x + 0.5) * (this.frameWidth + GAP_ACROSS) + GAP_ACROSS / 2,
      y: (state.depth + 0.5) * (this.frameHeight + GAP_DOWN),
    };
  }

  /** @param {State} state */
  drawFrame(state) {
    const { x, y } = this.centerOf(state);
    const transform = `translate(${x} ${y - this.frameHeight / 2})`;
    const group = addShape(this.svg, "g", { class: "state", transform });
    if (state.parent) {
      const across = this.centerOf(state.parent).x - x;
      addShape(group, "path", { d: `M0 0v${-GAP_DOWN / 2}h${across}v${-GAP_DOWN / 2}` });
    }
    const size = { width: this.frameWidth, height: this.frameHeight };
    addShape(group, "rect", { class: "frame", x: -size.width / 2, rx: 6, ...size });
    return group;
  }

  /**
   * @param {State} state
   * @param {Element} group
   */
  fill(state, group) {
    const moved = state.parent?.tiles.indexOf(0);
    state.tiles.forEach((tile, cell) => {
      const x = ((cell % this.columns) - (this.columns - 1) / 2) * this.cellWidth;
      const y = PADDING + (Math.floor(cell / this.columns) + 0.5) * CELL_HEIGHT;
      if (tile === 0) {
        addShape(group, "rect", {
          class: "blank",
          x: x - 6,
          y: y - 6,
          width: 12,
          height: 12,
          rx: 3,
        });
      } else {
        const style = cell === moved ? "moved" : "";
        addShape(group, "text", { class: style, x, y: y + 4 }).textContent = String(tile);
      }
    });
    if (state.h >= 0) {
      const y = PADDING + this.boardHeight + CAPTION - 1;
      addShape(group, "text", { class: "caption", y }).textContent =
        `g${state.depth} h${state.h} f${state.depth + state.h}`;
    }
    if (state.order > 0) {
      const y = this.frameHeight - PADDING - 1;
      addShape(group, "text", { class: "caption order", y }).textContent = `#${state.order}`;
    }
  }

  /** The depths down the side, and the whole tree in small above. */
  drawMargins() {
    this.depths.replaceChildren();
    for (let depth = 0; depth < this.levels; depth++) {
      this.depths.appendChild(document.createElement("div")).textContent = String(depth);
    }
    /** @param {State} state */
    const edge = (state) => {
      const [from, to] = [this.centerOf(state.parent ?? state), this.centerOf(state)];
      return `M${from.x} ${from.y}L${to.x} ${to.y}`;
    };
    const path = this.states.filter((state) => state.onPath);
    byId("overview-edges", Element).setAttribute("d", this.states.map(edge).join(""));
    byId("overview-path", Element).setAttribute("d", path.map(edge).join(""));
    this.overview.setAttribute("viewBox", `0 0 ${this.width} ${this.height}`);
  }

  /** The part of the drawing that is in view, in the drawing's own units. */
  visible() {
    return {
      x: this.viewport.scrollLeft / this.scale,
      y: this.viewport.scrollTop / this.scale,
      width: Math.min(this.width, this.room() / this.scale),
      height: Math.min(this.height, this.viewport.clientHeight / this.scale),
    };
  }

  /** The pixels across that the drawing can use. */
  room() {
    return this.viewport.clientWidth - this.depths.offsetWidth;
  }

  refresh() {
    const view = this.visible();
    withAttributes(byId("overview-window", Element), view);
    this.overview.toggleAttribute("hidden", this.width <= 1.5 * this.room());
    if (this.scale < LEGIBLE_SCALE) return;
    for (const [state, group] of this.unfilled) {
      if (
        Math.abs(this.centerOf(state).x - view.x - view.width / 2) <
        view.width + this.frameWidth
      ) {
        this.fill(state, group);
        this.unfilled.delete(state);
      }
    }
  }

  /** @param {number} scale */
  zoom(scale) {
    const view = this.visible();
    this.scale = Math.max(Math.min(scale, 2), this.scaleToFit());
    withAttributes(this.svg, {
      viewBox: `0 0 ${this.width} ${this.height}`,
      width: this.width * this.scale,
      height: this.height * this.scale,
    });
    this.depths.style.setProperty(
      "--level-height",
      `${(this.height / this.levels) * this.scale}px`,
    );
    this.centerOn({ x: view.x + view.width / 2, y: view.y + view.height / 2 });
  }

  /** The scale at which all is in view, or at which it would be too small to make anything out. */
  scaleToFit() {
    const whole = Math.min((this.room() - 1) / this.width, (0.75 * innerHeight) / this.height, 1);
    return Math.max(whole, 0.15);
  }

  /** @param {{x: number, y: number}} point */
  centerOn({ x, y }) {
    this.viewport.scrollTo(
      x * this.scale - this.room() / 2,
      y * this.scale - this.viewport.clientHeight / 2,
    );
    this.refresh();
  }

  /** @param {PointerEvent} event */
  followPointer(event) {
    if (event.buttons !== 1) return;
    const box = this.overview.getBoundingClientRect();
    this.centerOn({
      x: ((event.clientX - box.left) / box.width) * this.width,
      y: ((event.clientY - box.top) / box.height) * this.height,
    });
  }
}
