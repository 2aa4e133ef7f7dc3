// Moves through numbered steps, by hand or by the clock.
/* exported Stepper */
/* global byId, setEnabled, setText */

/** A slider and its five buttons, whose ids start with the same name. */
class Stepper {
  /**
   * @param {string} name
   * @param {(step: number) => void} show
   */
  constructor(name, show) {
    this.name = name;
    this.show = show;
    this.slider = byId(`${name}-slider`, HTMLInputElement);
    this.step = 0;
    this.last = 0;
    this.timer = 0;
    this.slider.oninput = () => this.pauseAt(this.slider.valueAsNumber);
    byId(`${name}-first`, HTMLElement).onclick = () => this.pauseAt(0);
    byId(`${name}-last`, HTMLElement).onclick = () => this.pauseAt(this.last);
    byId(`${name}-back`, HTMLElement).onclick = () => this.pauseAt(this.step - 1);
    byId(`${name}-forward`, HTMLElement).onclick = () => this.pauseAt(this.step + 1);
    byId(`${name}-play`, HTMLElement).onclick = () => (this.timer ? this.pause() : this.play());
  }

  /**
   * @param {number} last
   * @param {number} step
   */
  reset(last, step) {
    this.last = last;
    this.slider.max = String(last);
    setEnabled(`${this.name}-play`, last > 0);
    this.pauseAt(step);
  }

  /** @param {number} step */
  goTo(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    this.slider.value = String(this.step);
    setEnabled(`${this.name}-first`, this.step > 0);
    setEnabled(`${this.name}-last`, this.step < this.last);
    setEnabled(`${this.name}-back`, this.step > 0);
    setEnabled(`${this.name}-forward`, this.step < this.last);
    this.show(this.step);
  }

  /** @param {number} step */
  pauseAt(step) {
    this.pause();
    this.goTo(step);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    setText(`${this.name}-play`, "Play");
  }

  play() {
    if (this.last === 0) return;
    this.goTo(this.step === this.last ? 0 : this.step + 1);
    if (this.step === this.last) return;
    setText(`${this.name}-play`, "Pause");
    this.timer = setInterval(
      () => {
        this.goTo(this.step + 1);
        if (this.step === this.last) this.pause();
      },
      this.last > 60 ? 200 : 500,
    );
  }
}
