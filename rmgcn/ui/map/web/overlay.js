// What moves with a gesture: the pin, the ring, markers and arcs, and the map's lettering.
// These are ordinary elements, so a click or a drag never makes WebGL redraw the city.

import { h, icon, svg } from "./dom.js";
import { distance, signed } from "./format.js";
import { pointing } from "./ranking.js";

/** The spot nearest to (x, y) inside the bounds that keeps `gap` pixels from those taken. */
function freeSpot([x, y], taken, gap, { left, top, right, bottom }) {
  for (let step = 0; step < 600; step++) {
    const [radius, angle] = [0.3 * gap * Math.sqrt(step), 2.4 * step];
    const [sx, sy] = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    const inside = sx >= left && sx <= right && sy >= top && sy <= bottom;
    if (inside && taken.every(([tx, ty]) => (tx - sx) ** 2 + (ty - sy) ** 2 >= gap ** 2))
      return [sx, sy];
  }
  return [x, y];
}

/** Where the way from the middle of the bounds to a point outside them crosses their edge. */
function onEdge([x, y], { left, top, right, bottom }) {
  const [cx, cy] = [(left + right) / 2, (top + bottom) / 2];
  const share =
    0.999 * Math.min(1, (right - cx) / Math.abs(x - cx), (bottom - cy) / Math.abs(y - cy));
  return [cx + share * (x - cx), cy + share * (y - cy)];
}

function arc([x1, y1], [x2, y2]) {
  return `M${x1},${y1}Q${(x1 + x2) / 2 + (y2 - y1) / 4},${(y1 + y2) / 2 - (x2 - x1) / 4} ${x2},${y2}`;
}

export const UNCOVERED = { width: 0, height: 0 };

export class Overlay {
  covered = UNCOVERED; // The top left corner, under any cards.
  #markers = new Map();

  constructor(session, onSelect) {
    Object.assign(this, { session, onSelect });
    this.lettering = svg("svg.lettering", { "aria-hidden": true });
    this.ring = svg("circle.ring");
    this.ringLabel = svg("text.ring-label");
    this.lines = svg("g");
    this.pin = svg(
      "svg.pin",
      { viewBox: "-12 -32 24 32", "aria-hidden": true },
      svg("path", { d: "M0 0C-3-8-10-13-10-20a10 10 0 0 1 20 0C10-13 3-8 0 0z" }),
      svg("circle", { cy: -20, r: 3.8 }),
    );
    this.markers = h("div.markers");
    this.elements = [
      this.lettering,
      svg("svg.drawing", { "aria-hidden": true }, this.ring, this.ringLabel, this.lines),
      this.pin,
      this.markers,
    ];
  }

  drawLabels(labels, lens) {
    const { zoom, width, height } = lens;
    const texts = labels
      .filter((label) => label.zoom <= zoom && zoom <= label.untilZoom)
      .flatMap(({ name, kind, position }) => {
        const [x, y] = lens.project(position);
        if (x < -60 || x > width + 60 || y < 0 || y > height) return [];
        if (kind !== "station") return [svg(`text.${kind}`, { x, y }, name)];
        return [
          svg("rect", { x: x - 3, y: y - 3, width: 6, height: 6, rx: 1 }),
          svg("text.station", { x, y: y + 15 }, name),
        ];
      });
    this.lettering.replaceChildren(...texts);
  }

  movePin([x, y]) {
    this.pin.style.transform = `translate(${x}px, ${y}px)`;
  }

  draw({ pin, km, markers, gone = [], likes = [], arcs = [] }, lens) {
    const [x, y] = lens.project(pin);
    const radius = km * lens.pixelsPerKm(pin[1]);
    this.movePin([x, y]);
    for (const [name, value] of Object.entries({ cx: x, cy: y, r: radius }))
      this.ring.setAttribute(name, value);
    this.ringLabel.setAttribute("transform", `translate(${x},${y - radius - 6})`);
    this.ringLabel.textContent = radius > 40 ? distance(km) : "";

    const at = ({ position }) => ({ transform: `translate(${lens.project(position)})` });
    const strongest = Math.max(...arcs.map(({ contribution }) => Math.abs(contribution)));
    this.lines.replaceChildren(
      ...gone.map((place) => svg("path.cross", { ...at(place), d: "M-4-4l8 8m0-8l-8 8" })),
      ...likes.map((place) =>
        svg(
          "g.liked",
          at(place),
          svg("g", { transform: "translate(-12,-12) scale(1.5)" }, icon("heart").firstChild),
        ),
      ),
      ...arcs.flatMap((visit) => [
        svg(`path.arc.${visit.contribution < 0 ? "against" : "for"}`, {
          d: arc(lens.project(visit.position), lens.project(visit.to)),
          "stroke-width": 1.5 + (3.5 * Math.abs(visit.contribution)) / strongest,
        }),
        svg(
          "g.source",
          at(visit),
          svg("circle", { r: 6 }),
          svg("text", { y: -11 }, signed(visit.contribution)),
        ),
      ]),
      ...this.#placeMarkers(markers, [x, y], lens),
    );
  }

  /** Markers step aside for each other and wait at the edge when off screen. Returns their stalks. */
  #placeMarkers(markers, pin, lens) {
    const [{ width, height }, { covered, em }] = [lens, this];
    const cameraButtons = [1.7, 3.8, 5.9].map((down) => [width - 1.9 * em, down * em]);
    const taken = [[pin[0], pin[1] - 1.3 * em], ...cameraButtons];
    const gap = 1.85 * em;
    const inset = (by, left) => ({
      left: left + by,
      top: by,
      right: width - by,
      bottom: height - by,
    });
    const edge = inset(1.3 * gap, covered.width);
    const elements = new Map();
    const stalks = markers.flatMap((marker) => {
      const [x, y] = lens.project(marker.position);
      const visible = inset(gap / 2, y < covered.height + gap ? covered.width : 0);
      const away = x < visible.left || x > visible.right || y < visible.top || y > visible.bottom;
      const spot = away
        ? freeSpot(onEdge([x, y], edge), taken, 1.6 * gap, edge)
        : freeSpot([x, y], taken, gap, visible);
      taken.push(spot);
      const element = this.#markers.get(marker.id) ?? this.#newMarker(marker);
      elements.set(marker.id, element);
      element.className = [
        "marker",
        marker.look,
        away && "away",
        y > edge.bottom && "downward",
        element.classList.contains("pointed") && "pointed",
      ]
        .filter(Boolean)
        .join(" ");
      element.firstChild.textContent = marker.text;
      element.lastChild.textContent = away ? distance(marker.km) : "";
      element.setAttribute("aria-label", `${marker.text}. ${marker.name}`);
      element.dataset.name = marker.name;
      element.style.cssText = `left:${spot[0]}px;top:${spot[1]}px;--heading:${Math.atan2(y - spot[1], x - spot[0])}rad`;
      if (away || (spot[0] === x && spot[1] === y)) return [];
      return [
        svg("path.stalk", { d: `M${spot}L${x},${y}` }),
        svg("circle.root", { cx: x, cy: y, r: 2.5 }),
      ];
    });
    for (const [id, element] of this.#markers) if (!elements.has(id)) element.remove();
    this.#markers = elements;
    return stalks;
  }

  #newMarker({ id }) {
    // The list's rows do the same for the keyboard, so markers stay out of the tab order.
    const element = h(
      "button",
      {
        "data-id": id,
        tabindex: -1,
        onclick: () => this.onSelect(id),
        ...pointing(this.session, id),
      },
      h("b"),
      h("small"),
    );
    return this.markers.appendChild(element);
  }
}
