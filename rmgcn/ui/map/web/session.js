// The view, which is the URL's parameters, and the exchange with Python about it.

import { afterPaint } from "./dom.js";
import { position, sideView } from "./lists.js";

const SETTLE_MS = 350;
const RETRY_MS = 5000;

function queryOf(view) {
  const pairs = Object.entries(view).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, value]),
  );
  return new URLSearchParams(pairs).toString();
}

/** Emits "scene" for a new answer, "view" for anything to redraw, and "gesture" before a change. */
export class Session extends EventTarget {
  #unsent = {};
  #timer;
  #retry;
  #wantsFraming = true;
  #path = location.pathname;
  #written;
  // Back or Forward was pressed, and Streamlit has yet to run the page again for it.
  #travelled = false;
  #onTravel = () => (this.#travelled = location.pathname === this.#path);

  constructor(scene) {
    super();
    Object.assign(this, { scene, view: scene.view, ticket: scene.ticket, waiting: true });
    addEventListener("popstate", this.#onTravel);
  }

  on(name, listener) {
    this.addEventListener(name, (event) => listener(event.detail));
  }

  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  receive(scene) {
    if (scene.ticket !== this.ticket) return; // A later gesture is on its way.
    const ranAgain = scene.setup.run !== this.scene.setup.run;
    if (this.waiting && !(ranAgain && this.#travelled)) {
      Object.assign(this, { scene, view: { ...scene.view, ...this.#unsent }, waiting: false });
      this.emit("scene", scene);
      this.#redraw();
      if (this.#wantsFraming && !scene.lost) this.emit("frame");
      this.#wantsFraming = false;
      // Writing the URL is slow enough to leave until the list has been painted.
      afterPaint(() => this.#writeUrl());
    } else if (ranAgain) {
      this.scene = scene;
      // The Back button or a link has changed the URL under this page.
      if (this.#travelled || location.search !== this.#written) this.#load(location.search);
    }
  }

  /** Show a view, on this page or the other one, so that the Back button returns. */
  go(page, view) {
    clearTimeout(this.#timer);
    const url = this.url(this.scene.setup.pages[page]);
    url.search = queryOf({ ...this.scene.setup.link, ...view });
    history.pushState(history.state, "", url);
    if (page === this.scene.setup.page) {
      this.#path = location.pathname;
      this.#load(url.search);
    } else {
      dispatchEvent(new PopStateEvent("popstate")); // Streamlit then changes page without a reload.
    }
  }

  #load(search) {
    this.emit("pause");
    this.view = {};
    const params = new URLSearchParams(search);
    const patch = Object.fromEntries([...params.keys()].map((name) => [name, params.getAll(name)]));
    this.change(patch, { reframe: true });
  }

  /** Change the view and ask for its lists. `reframe` lets the camera follow. */
  change(patch, { reframe = false, ...errand } = {}) {
    this.#travelled = false;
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
    this.#insist({ ticket: this.ticket, query: queryOf(this.view), ...errand });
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
    clearTimeout(this.#retry);
    removeEventListener("popstate", this.#onTravel);
    this.emit("close");
  }

  /** Streamlit drops what is sent while the connection is down, so ask until there is an answer. */
  #insist(request) {
    clearTimeout(this.#retry);
    if (!this.waiting) return;
    this.send(request);
    this.#retry = setTimeout(() => this.#insist(request), RETRY_MS);
  }

  #redraw() {
    if (!this.waiting && this.positions.includes(null)) this.ask();
    this.emit("view");
  }

  #writeUrl() {
    const movedOn = this.#travelled || location.pathname !== this.#path;
    if (this.waiting || movedOn) return;
    history.replaceState(
      history.state,
      "",
      `?${queryOf({ ...this.scene.setup.link, ...this.view })}`,
    );
    this.#written = location.search;
  }
}
