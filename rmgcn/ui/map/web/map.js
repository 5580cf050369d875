// One map: the pydeck layers that Python describes, a camera, and the gestures on them.

import { h, iconButton, motionWelcome } from "./dom.js";
import { loadLibrary } from "./files.js";
import { distance } from "./format.js";
import { Overlay } from "./overlay.js";
import { addTiles } from "./tiles.js";

export const UNCOVERED = { width: 0, height: 0 };

const ZOOM_RANGE = { minZoom: 1, maxZoom: 19 };
const CLOSEST_FRAMING = 15.5;
const SURROUNDINGS_KM = 1.3; // Enough around a short walk to tell where in the city it is.
const CLICK_SLACK_PX = 5;
const DOT_REACH_PX = { mouse: 8, touch: 20 };
const KM_PER_DEGREE = 111.195;

const wrapped = (degrees) => ((((degrees + 180) % 360) + 360) % 360) - 180;
/** The same position, on whichever side of the 180th meridian is nearer to a longitude. */
const beside = (longitude, [lon, lat]) => [
  longitude + wrapped(lon - longitude),
  Math.max(-85, Math.min(85, lat)),
];

/** What a fresh view should show: the ring, and all but the farthest few of a list. */
export function framing([lon, lat], km, list) {
  const north = Math.max(1.1 * km, Math.min(3 * km, SURROUNDINGS_KM)) / KM_PER_DEGREE;
  const east = Math.min(90, north / Math.cos((lat * Math.PI) / 180));
  const nearest = list.toSorted((a, b) => a.km - b.km).slice(0, Math.ceil(0.8 * list.length));
  return [
    [lon - east, lat - north],
    [lon + east, lat + north],
    ...nearest.map((place) => place.position),
  ];
}

export class CityMap {
  #size;
  #tiled = false;
  #visits = [];

  /** Handlers: onPoint([lon, lat]), onSelect(id), onFit(), onCamera(camera), covered(), the top left corner's {width, height} under cards. */
  constructor(session, city, handlers) {
    Object.assign(this, { session, covered: () => UNCOVERED, ...handlers });
    this.overlay = new Overlay(session, handlers.onSelect);
    this.canvas = h("canvas");
    this.surface = h(
      "div.surface.deck-events-root",
      {
        tabindex: 0,
        role: "application",
        "aria-label":
          "Map. Arrow keys pan, plus and minus zoom, Enter moves the pin to the middle.",
      },
      this.canvas,
      this.overlay.elements,
    );
    this.tileBox = h("div.tiles");
    this.tip = h("div.tip", { hidden: "" });
    this.status = h("p.status", { role: "status" }, "Loading the map…");
    this.scale = h("span.scale");
    this.credits = h("div.credits", {}, this.scale);
    const zoomBy = (step) => () =>
      this.camera &&
      this.#glide({
        ...this.camera,
        zoom: Math.max(ZOOM_RANGE.minZoom, Math.min(ZOOM_RANGE.maxZoom, this.camera.zoom + step)),
      });
    const buttons = h(
      "div.camera",
      {},
      iconButton("plus", "Zoom in", zoomBy(1)),
      iconButton("minus", "Zoom out", zoomBy(-1)),
      iconButton("fit", "Show all results", handlers.onFit),
    );
    this.element = h(
      "div.map",
      {},
      this.tileBox,
      this.surface,
      this.status,
      buttons,
      this.credits,
      this.tip,
    );
    this.#listen();
    Promise.all([city, loadLibrary(session.url(session.scene.setup.library))])
      .then(([loaded]) => this.#start(loaded))
      .catch((error) => {
        this.#fail("The map did not load. Reload the page to try again.", error);
      });
  }

  show(drawing) {
    this.drawing = drawing;
    if (!this.camera) return;
    if (String(drawing.visits) !== String(this.#visits)) this.#setLayers();
    this.overlay.draw(drawing, this.#lens());
  }

  /** Point the camera at some positions. */
  frame(positions) {
    this.framed = positions;
    if (!this.#size) return;
    const points = positions.map((position) => beside(positions[0][0], position));
    const [lons, lats] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const bounds = [Math.min, Math.max].map((end) => [end(...lons), end(...lats)]);
    const margin = Math.min(44, this.#size.width / 10, this.#size.height / 10);
    const padding = {
      top: margin,
      right: margin,
      bottom: margin,
      left: margin + this.covered().width,
    };
    const fitted = new deck.WebMercatorViewport(this.#size).fitBounds(bounds, {
      padding,
      maxZoom: CLOSEST_FRAMING,
    });
    const camera = {
      longitude: wrapped(fitted.longitude),
      latitude: fitted.latitude,
      zoom: Math.max(ZOOM_RANGE.minZoom, fitted.zoom),
    };
    if (this.camera) this.#glide(camera);
    else this.#moved(camera);
  }

  /** While inspecting, a click selects a dot and leaves the pin where it is. */
  setInspecting(on) {
    this.element.classList.toggle("inspecting", on);
  }

  setCamera(viewState) {
    const { longitude, latitude, zoom } = viewState;
    this.camera = { longitude, latitude, zoom };
    this.element.dataset.camera = [longitude, latitude, zoom];
    if (!this.#size) return;

    // deck.gl ends a flight unless it gets back the very state that it reported.
    this.deck?.setProps({ viewState: { ...viewState, ...ZOOM_RANGE } });
    this.tiles?.follow(this.camera);
    this.tip.hidden = true;
    this.#drawOverlay();
  }

  #drawOverlay() {
    const lens = this.#lens();
    this.overlay.drawLabels(this.#tiled ? [] : this.city.labels, lens);
    this.#drawScale(lens.pixelsPerKm([0, this.camera.latitude]));
    this.show(this.drawing);
  }

  #moved(camera) {
    this.setCamera(camera);
    this.onCamera?.(this.camera);
  }

  #glide(camera) {
    if (!motionWelcome() || !this.element.classList.contains("drawn")) return this.#moved(camera);
    const transition = {
      transitionDuration: 450,
      transitionInterpolator: new deck.FlyToInterpolator(),
    };
    this.deck.setProps({
      viewState: {
        ...camera,
        ...ZOOM_RANGE,
        longitude: beside(this.camera.longitude, [camera.longitude, 0])[0],
        ...transition,
      },
    });
  }

  #lens() {
    const viewport = new deck.WebMercatorViewport({ ...this.#size, ...this.camera });
    const project = (position) => viewport.project(beside(this.camera.longitude, position));
    return {
      ...this.#size,
      zoom: this.camera.zoom,
      em: this.em,
      covered: this.covered(),
      buttons: [1.7, 3.8, 5.9].map((down) => [this.#size.width - 1.9 * this.em, down * this.em]),
      project,
      unproject(pixel) {
        const [lon, lat] = viewport.unproject(pixel);
        return [wrapped(lon), lat];
      },
      pixelsPerKm: (position) =>
        (512 * 2 ** this.camera.zoom) /
        (360 * KM_PER_DEGREE * Math.cos((beside(0, position)[1] * Math.PI) / 180)),
    };
  }

  #drawScale(pixelsPerKm) {
    const power = 10 ** Math.floor(Math.log10(90 / pixelsPerKm));
    const km = [5, 2, 1].map((lead) => lead * power).find((length) => length * pixelsPerKm <= 90);
    this.scale.textContent = distance(km);
    this.scale.style.width = `${km * pixelsPerKm}px`;
  }

  #start(city) {
    if (!this.element.isConnected) return;
    this.city = city;
    this.element.classList.toggle("has-land", !!city.rows.land);
    this.credits.append(h("span.offline", {}, city.credit));
    // The converter would evaluate text that starts with "@@=", so it sees no rows.
    const converter = new deck.JSONConverter({ configuration: { classes: deck } });
    this.template = converter.convert(city.deck);
    const resized = new ResizeObserver(() => this.#measure());
    resized.observe(this.element);
    this.#measure();
    this.deck = new deck.Deck({
      parent: this.surface,
      canvas: this.canvas,
      views: this.template.views,
      viewState: { ...this.camera, ...ZOOM_RANGE },
      getCursor: () => "inherit",
      onViewStateChange: ({ viewState }) => {
        if (viewState.transitionDuration)
          this.deck.setProps({ viewState }); // Its steps will follow.
        else this.#moved(viewState);
      },
      onAfterRender: () => this.element.classList.add("drawn"),
      onError: (error) =>
        this.#fail(
          "This browser cannot draw the city, which takes WebGL. Everything else works.",
          error,
        ),
    });
    this.#setLayers();
    this.session.on("close", () => {
      resized.disconnect();
      this.deck.finalize();
      this.tiles?.close();
    });
    this.#addTiles(this.session.scene.setup.tiles);
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    this.#size = { width, height };
    this.em = parseFloat(getComputedStyle(this.element).fontSize);
    if (this.camera) this.#drawOverlay();
    else this.frame(this.framed);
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
    this.tiles = await addTiles({
      container: this.tileBox,
      credits: this.credits,
      style,
      camera: () => this.camera,
      onCover,
    });
    if (this.element.isConnected) this.tiles?.follow(this.camera);
    else this.tiles?.close();
  }

  #setLayers() {
    this.#visits = this.drawing.visits;
    const rows = {
      ...this.city.rows,
      visits: this.#visits.map((row) => this.city.rows.places[row]),
    };
    const shown = (id) => !this.#tiled || id === "places" || id === "visits";
    this.deck?.setProps({
      layers: this.template.layers.map((layer) =>
        layer.clone({ data: rows[layer.id], visible: shown(layer.id) }),
      ),
    });
  }

  #fail(message, error) {
    console.warn(error);
    this.status.textContent = message;
  }

  #listen() {
    let pressed = null;
    const pixel = ({ clientX, clientY }) => {
      const { left, top } = this.element.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    const onGround = (event) => this.camera && !event.target.closest(".marker");
    const inspect = (at, pointerType) => {
      const row = this.#dotNear(at, DOT_REACH_PX[pointerType] ?? DOT_REACH_PX.mouse);
      if (row !== null) this.onSelect(this.city.ids[row]);
    };
    const on = (name, listener) => this.surface.addEventListener(name, listener);

    on(
      "pointerdown",
      (event) => (pressed = event.isPrimary && event.button === 0 ? pixel(event) : null),
    );
    on("pointerup", (event) => {
      const at = pixel(event);
      if (pressed && onGround(event)) {
        if (this.element.classList.contains("inspecting")) inspect(at, event.pointerType);
        else this.#point(at);
      }
      pressed = null;
    });
    on("contextmenu", (event) => {
      event.preventDefault();
      pressed = null;
      if (onGround(event)) inspect(pixel(event), event.pointerType);
    });
    on("pointermove", (event) => {
      const at = pixel(event);
      if (pressed && Math.hypot(at[0] - pressed[0], at[1] - pressed[1]) > CLICK_SLACK_PX)
        pressed = null;
      if (this.camera && !event.buttons) this.#showTip(at, event.target.closest(".marker"));
    });
    on("pointerleave", () => (this.tip.hidden = true));
    on("keydown", (event) => {
      if (event.key === "Enter" && onGround(event))
        this.#point([this.#size.width / 2, this.#size.height / 2]);
    });
  }

  #point(pixel) {
    const lens = this.#lens();
    const position = lens.unproject(pixel);
    this.onPoint(position);
    this.overlay.drawPin(position, lens);
    this.tip.hidden = true;
  }

  /** The row of the place drawn nearest to a pixel. This is quicker than asking WebGL. */
  #dotNear([x, y], reach) {
    const { unproject } = this.#lens();
    const [[lon, lat], [eastLon, northLat]] = [
      unproject([x, y]),
      unproject([x + reach, y - reach]),
    ];
    const [across, up] = [wrapped(eastLon - lon), northLat - lat];
    let [nearest, least] = [null, 1];
    this.city.rows.places.forEach(([placeLon, placeLat], row) => {
      if (Math.abs(placeLat - lat) > up) return;
      const apart = Math.hypot(wrapped(placeLon - lon) / across, (placeLat - lat) / up);
      if (apart < least) [nearest, least] = [row, apart];
    });
    return nearest;
  }

  #showTip([x, y], marker) {
    const row = marker ? null : this.#dotNear([x, y], DOT_REACH_PX.mouse);
    this.tip.hidden = !marker && row === null;
    if (this.tip.hidden) return;
    this.tip.textContent =
      marker?.dataset.name ??
      this.city.names[row] + (this.#visits.includes(row) ? " (visited)" : "");
    this.tip.style.cssText = `left:${x}px;top:${y}px;--shift:${(-100 * x) / this.#size.width}%`;
  }
}
