// The window on the tree: its scale, and which part is in view.
/* exported TreeView */
/* global TreeOverview, byId, setEnabled, withAttributes */

/** Unasked, a tree fills its window, at a scale between these two. */
const READABLE_SCALE = 0.6;
const ROOMY_SCALE = 1.2;
/** A tree too large for that is shown in part, at this scale. */
const PART_SCALE = 0.9;
/** Zooming out stops here, or where the whole tree fits if that takes more. */
const SMALLEST_SCALE = 0.15;
const LARGEST_SCALE = 2;
const ZOOM_FACTOR = 1.4;

class TreeView {
  constructor() {
    this.viewport = byId("tree-viewport", HTMLElement);
    this.ruler = byId("tree-depths", Element);
    this.overview = new TreeOverview((point) => this.centerOn(point));
    /** @type {TreeDrawing | undefined} */
    this.drawing = undefined;
    /** @type {number | "fit" | "auto"} */
    this.zoom = "auto";
    this.scale = 1;
    this.smallest = SMALLEST_SCALE;

    this.viewport.onscroll = () => this.refresh();
    new ResizeObserver(() => this.arrange()).observe(byId("tree", HTMLElement));
    byId("tree-smaller", HTMLElement).onclick = () => this.zoomBy(1 / ZOOM_FACTOR);
    byId("tree-larger", HTMLElement).onclick = () => this.zoomBy(ZOOM_FACTOR);
    byId("tree-fit", HTMLElement).onclick = () => this.zoomTo(this.zoom === "fit" ? "auto" : "fit");
  }

  /** @param {TreeDrawing} drawing */
  show(drawing) {
    this.drawing = drawing;
    this.arrange();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    if (this.withinLimits(this.scale * factor) !== this.scale) this.zoomTo(this.scale * factor);
  }

  /** @param {number} scale */
  withinLimits(scale) {
    return Math.max(this.smallest, Math.min(scale, LARGEST_SCALE));
  }

  /** @param {TreeView["zoom"]} zoom */
  zoomTo(zoom) {
    this.zoom = zoom;
    byId("tree-fit", HTMLElement).setAttribute("aria-pressed", String(zoom === "fit"));
    this.arrange();
  }

  /** Scales the tree, and puts the step's state in the middle of the window. */
  arrange() {
    if (!this.drawing) return;
    const { width, leastHeight } = this.drawing;
    const room = byId("tree", HTMLElement);
    const across = room.clientWidth - this.ruler.getBoundingClientRect().width;
    const fit = Math.min((across - 1) / width, (room.clientHeight - 1) / leastHeight);
    this.smallest = Math.min(SMALLEST_SCALE, fit);
    this.scale = this.withinLimits(this.wantedScale(fit));
    setEnabled("tree-smaller", this.scale > this.smallest);
    setEnabled("tree-larger", this.scale < LARGEST_SCALE);
    const svg = withAttributes(byId("tree-drawing", Element), { width: width * this.scale });
    this.viewport.classList.toggle("fits", this.scale <= fit);
    this.overview.setNeeded(this.scale > fit);

    // Zoomed out, a wide tree would be a thin strip. It gets the height that the above leaves.
    const isStretched = this.zoom !== "auto" && fit < READABLE_SCALE;
    this.drawing.stretchTo(isStretched ? (this.viewport.clientHeight - 1) / this.scale : 0);
    const { height } = this.drawing;
    withAttributes(svg, { viewBox: `0 0 ${width} ${height}`, height: height * this.scale });
    this.overview.show(this.drawing);
    this.centerOn(this.drawing.focus());
  }

  /** @param {number} fit the scale at which the whole tree fills the window */
  wantedScale(fit) {
    if (typeof this.zoom === "number") return this.zoom;
    return this.zoom === "fit" || fit >= READABLE_SCALE ? Math.min(fit, ROOMY_SCALE) : PART_SCALE;
  }

  /** The part of the drawing that is in view, in the drawing's own units. */
  visible() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const across = clientWidth - this.ruler.getBoundingClientRect().width;
    return {
      x: scrollLeft / this.scale,
      y: scrollTop / this.scale,
      width: Math.min(across / this.scale, this.drawing?.width ?? 0),
      height: Math.min(clientHeight / this.scale, this.drawing?.height ?? 0),
    };
  }

  /** @param {Point} point */
  centerOn({ x, y }) {
    const { width, height } = this.visible();
    this.viewport.scrollTo((x - width / 2) * this.scale, (y - height / 2) * this.scale);
    this.refresh();
  }

  refresh() {
    const area = this.visible();
    this.overview.mark(area);
    this.drawing?.draw(area, this.scale);
  }
}
