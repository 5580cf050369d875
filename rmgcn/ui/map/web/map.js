// One map: the pydeck layers that Python describes, a camera, and the overlay on top.

import { h, iconButton, motionWelcome } from "./dom.js";
import { loadLibrary } from "./files.js";
import { distance } from "./format.js";
import { listen } from "./gestures.js";
import { Lens, ZOOM_RANGE, allowedZoom, beside, cameraFor } from "./lens.js";
import { Overlay } from "./overlay.js";
import { addTiles } from "./tiles.js";

const FLIGHT_MS = 450;
const PIN_MS = 100;
const LONGEST_SCALE_PX = 90;
const DOT_REACH_PX = { mouse: 8, finger: 20 };
const KEYS = "Map. Arrow keys pan, plus and minus zoom, Enter moves the pin to the middle.";
const NO_FILES = "The map did not load. Reload the page to try again.";
const NO_WEBGL = "Drawing and panning the city takes WebGL, which this browser lacks.";

export class CityMap {
  #size; // Known once deck.gl has loaded.
  #tiled = false;
  #dots;
  #visits = [];
  #pinTimer;

  /** The handlers are onPoint(position), onSelect(id), onFit() and perhaps onCamera(camera). */
  constructor(session, city, handlers) {
    Object.assign(this, { session, ...handlers });
    this.overlay = new Overlay(session, handlers.onSelect);
    this.canvas = h("canvas");
    this.surface = h(
      "div.surface.deck-events-root",
      { role: "application", tabindex: 0, "aria-label": KEYS },
      this.canvas,
      this.overlay.elements,
    );
    this.tileBox = h("div.tiles");
    this.tip = h("div.tip", { hidden: "" });
    this.status = h("p.status", { role: "status" }, "Loading the map…");
    this.scale = h("span.scale");
    this.credits = h("div.credits", {}, this.scale);
    const buttons = h(
      "div.camera",
      {},
      iconButton("plus", "Zoom in", () => this.#zoomBy(1)),
      iconButton("minus", "Zoom out", () => this.#zoomBy(-1)),
      iconButton("fit", "Show all results", handlers.onFit),
    );
    const layers = [this.tileBox, this.surface, this.status, buttons, this.credits, this.tip];
    this.element = h("div.map", {}, layers);
    Promise.all([city, loadLibrary(session.url(session.scene.setup.library))]).then(
      ([loaded]) => this.#start(loaded),
      (error) => this.#fail(NO_FILES, error),
    );
  }

  show(drawing) {
    this.drawing = drawing;
    clearTimeout(this.#pinTimer);
    if (!this.lens) return;
    if (String(drawing.visits) !== String(this.#visits)) this.#setLayers();
    this.overlay.draw(drawing, this.lens);
    this.tip.hidden = true;
  }

  /** Point the camera at some positions. */
  frame(positions) {
    this.framed = positions;
    if (this.#size) this.#fly(cameraFor(positions, this.#size, this.overlay.covered.width));
  }

  /** While inspecting, a click selects a dot and leaves the pin where it is. */
  setInspecting(on) {
    this.element.classList.toggle("inspecting", on);
  }

  setCamera(viewState) {
    const { longitude, latitude, zoom } = viewState;
    this.camera = { longitude, latitude, zoom };
    this.element.dataset.camera = [longitude, latitude, zoom];
    // deck.gl ends a flight unless it gets back the very state that it reported.
    this.deck?.setProps({ viewState: { ...viewState, ...ZOOM_RANGE } });
    this.tiles?.follow(this.camera);
    if (this.#size) this.#drawOverlay();
  }

  #start(city) {
    if (!this.element.isConnected) return;
    this.city = city;
    this.#dots = {
      length: city.ids.length,
      attributes: { getPosition: { value: city.degrees, size: 2 } },
    };
    this.element.classList.toggle("has-land", !!city.shapes.land);
    this.credits.append(h("span.offline", {}, city.credit));
    // The converter would evaluate text that starts with "@@=", so it sees no rows.
    this.template = new deck.JSONConverter({ configuration: { classes: deck } }).convert(city.deck);
    const resized = new ResizeObserver(() => this.#measure());
    resized.observe(this.element);
    this.#measure();
    this.deck = new deck.Deck({
      canvas: this.canvas,
      views: this.template.views,
      viewState: { ...this.camera, ...ZOOM_RANGE },
      getCursor: () => "inherit",
      // The target of a flight is not drawn: its steps will follow.
      onViewStateChange: ({ viewState }) =>
        viewState.transitionDuration ? this.deck.setProps({ viewState }) : this.#moved(viewState),
      onAfterRender: () => this.element.classList.add("drawn"),
      onError: (error) => this.#fail(NO_WEBGL, error),
    });
    this.#setLayers();
    listen(this.surface, {
      onClick: (pixel, event) =>
        this.element.classList.contains("inspecting")
          ? this.#inspect(pixel, event)
          : this.#point(pixel),
      onInspect: (pixel, event) => this.#inspect(pixel, event),
      onHover: (pixel, { target }) => this.#showTip(pixel, target.closest(".marker")),
      onLeave: () => (this.tip.hidden = true),
    });
    this.session.on("close", () => {
      resized.disconnect();
      this.deck.finalize();
      this.tiles?.close();
    });
    this.#addTiles(this.session.scene.setup.tiles);
  }

  #fail(message, error) {
    console.warn(error);
    this.status.textContent = message;
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    this.#size = { width, height };
    this.overlay.em = parseFloat(getComputedStyle(this.element).fontSize);
    if (this.camera) this.#drawOverlay();
    else this.frame(this.framed);
  }

  #setLayers() {
    this.#visits = this.drawing.visits;
    const { shapes, degrees } = this.city;
    const visits = this.#visits.map((row) => [degrees[2 * row], degrees[2 * row + 1]]);
    const data = { ...shapes, places: this.#dots, visits };
    const visible = (id) => !this.#tiled || id === "places" || id === "visits";
    const layers = this.template.layers.map((layer) =>
      layer.clone({ data: data[layer.id], visible: visible(layer.id) }),
    );
    this.deck?.setProps({ layers });
  }

  async #addTiles(style) {
    if (!style) return;
    const onCover = (tiled) => {
      if (tiled === this.#tiled) return;
      this.#tiled = tiled;
      this.element.classList.toggle("tiled", tiled);
      this.#setLayers();
      this.#drawOverlay();
    };
    const { tileBox: container, credits, camera } = this;
    this.tiles = await addTiles({ container, credits, style, camera, onCover });
    if (this.element.isConnected) this.tiles?.follow(this.camera);
    else this.tiles?.close();
  }

  #drawOverlay() {
    this.lens = new Lens(this.#size, this.camera);
    this.overlay.drawLabels(this.#tiled ? [] : this.city.labels, this.lens);
    this.#drawScale(this.lens.pixelsPerKm(this.camera.latitude));
    this.show(this.drawing);
  }

  #drawScale(pixelsPerKm) {
    const longestKm = LONGEST_SCALE_PX / pixelsPerKm;
    const power = 10 ** Math.floor(Math.log10(longestKm));
    const km = power * [5, 2, 1].find((lead) => lead * power <= longestKm);
    this.scale.textContent = distance(km);
    this.scale.style.width = `${km * pixelsPerKm}px`;
  }

  #moved(camera) {
    this.setCamera(camera);
    this.onCamera?.(this.camera);
  }

  #fly(camera) {
    if (!motionWelcome() || !this.element.classList.contains("drawn")) return this.#moved(camera);
    const longitude = beside(this.camera.longitude, camera.longitude);
    const flight = {
      transitionDuration: FLIGHT_MS,
      transitionInterpolator: new deck.FlyToInterpolator(),
    };
    this.deck.setProps({ viewState: { ...camera, longitude, ...ZOOM_RANGE, ...flight } });
  }

  #zoomBy(step) {
    if (this.camera) this.#fly({ ...this.camera, zoom: allowedZoom(this.camera.zoom + step) });
  }

  #point(pixel) {
    const position = this.lens.unproject(pixel);
    this.onPoint(position);
    // A quick answer moves the pin with everything else, in one paint. A slow one is not waited for.
    clearTimeout(this.#pinTimer);
    this.#pinTimer = setTimeout(() => this.overlay.movePin(this.lens.project(position)), PIN_MS);
  }

  #inspect(pixel, { pointerType }) {
    const reach = pointerType === "mouse" ? DOT_REACH_PX.mouse : DOT_REACH_PX.finger;
    const row = this.lens.nearest(this.city.degrees, pixel, reach);
    if (row !== null) this.onSelect(this.city.ids[row]);
  }

  #showTip([x, y], marker) {
    const { degrees, names } = this.city;
    const row = marker ? null : this.lens.nearest(degrees, [x, y], DOT_REACH_PX.mouse);
    this.tip.hidden = !marker && row === null;
    if (this.tip.hidden) return;
    const note = this.#visits.includes(row) ? " (visited)" : "";
    this.tip.textContent = marker?.dataset.name ?? names[row] + note;
    this.tip.style.cssText = `left:${x}px;top:${y}px;--shift:${(-100 * x) / this.#size.width}%`;
  }
}
