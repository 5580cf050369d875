// The view, which is the URL's parameters, and the exchange with Python about it.

import { position, sideView } from "./lists.js";

const SETTLE_MS = 350;

export function queryOf(view) {
  const pairs = Object.entries(view).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, value]),
  );
  return new URLSearchParams(pairs).toString();
}

/** Emits "scene" for a new answer, "view" for anything to redraw, and "gesture" before a change. */
export class Session extends EventTarget {
  #unsent = {};
  #timer;
  #wantsFraming = true;

  constructor(scene) {
    super();
    Object.assign(this, { scene, view: scene.view, ticket: scene.ticket, waiting: true });
  }

  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  receive(scene) {
    if (scene.ticket !== this.ticket) return; // A later gesture is on its way.
    if (this.waiting) {
      Object.assign(this, { scene, view: { ...scene.view, ...this.#unsent }, waiting: false });
      this.emit("scene", scene);
      this.#redraw();
      if (this.#wantsFraming && !scene.lost) this.emit("frame");
      this.#wantsFraming = false;
    }
    this.#writeUrl();
  }

  /** Change the view and ask for its lists. `reframe` lets the camera follow. */
  change(patch, { reframe = false, ...errand } = {}) {
    this.emit("gesture");
    this.#wantsFraming ||= reframe;
    this.ask({ example: null, ...patch }, errand);
  }

  /** The same, for what leaves the lists as they are. */
  ask(patch = {}, errand = {}) {
    clearTimeout(this.#timer);
    Object.assign(this, {
      view: { ...this.view, ...patch },
      ticket: this.ticket + 1,
      waiting: true,
    });
    this.#unsent = {};
    this.send({ ticket: this.ticket, query: queryOf(this.view), ...errand });
    this.emit("waiting");
  }

  /** Change the hour or threshold, drawing from the lists already here. */
  preview(patch) {
    clearTimeout(this.#timer);
    this.view = { ...this.view, ...Object.assign(this.#unsent, patch, { example: null }) };
    this.#redraw();
  }

  /** Once a preview has ended, fetch in the background the lists that the other control needs. */
  settle() {
    clearTimeout(this.#timer);
    if (Object.keys(this.#unsent).length) this.#timer = setTimeout(() => this.ask(), SETTLE_MS);
  }

  /** For each map, where the scene holds the list of the current view. */
  get positions() {
    return this.scene.sides.map((side, i) => position(this.scene, side, sideView(this.view, i)));
  }

  close() {
    clearTimeout(this.#timer);
    this.emit("close");
  }

  #redraw() {
    if (!this.waiting && this.positions.includes(null)) this.ask();
    this.emit("view");
  }

  #writeUrl() {
    history.replaceState(
      history.state,
      "",
      `?${queryOf({ ...this.scene.setup.link, ...this.view })}`,
    );
  }
}
