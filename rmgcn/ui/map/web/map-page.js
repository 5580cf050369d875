// The Map page: controls, one map, the threshold, and the list.

import {
  hourControl,
  lengthSelect,
  modelSelect,
  moveTo,
  personControl,
  placeControl,
} from "./controls.js";
import { h, icon } from "./dom.js";
import { explanationCard, liveRank } from "./explanation.js";
import { framing } from "./lens.js";
import { changes, listAt } from "./lists.js";
import { CityMap } from "./map.js";
import { UNCOVERED } from "./overlay.js";
import { exampleRow, notices } from "./messages.js";
import { Ranking, barRange, movement, partSwitches } from "./ranking.js";
import { thresholdControl } from "./threshold.js";
import { tools } from "./tools.js";

function summary({ entered, left, moved }, list) {
  if (entered === list.length) return list.length ? "A whole new list" : "";
  const counts = [
    [entered, "new"],
    [moved, "moved"],
    [left.length, "gone (× on the map)"],
  ];
  return (
    counts
      .filter(([count]) => count)
      .map((pair) => pair.join(" "))
      .join(" · ") || "The list is unchanged"
  );
}

function downloadButton(session) {
  session.on("scene", ({ csv }) => {
    if (csv === undefined) return;
    // The byte order mark tells Excel that this is UTF-8.
    const href = URL.createObjectURL(new Blob(["\ufeff", csv], { type: "text/csv" }));
    h("a", { href, download: "recommendations.csv" }).click();
  });
  return h(
    "button.plain.download",
    { "aria-label": "Download the list as CSV", onclick: () => session.ask({}, { csv: true }) },
    icon("download"),
    "CSV",
  );
}

/** The listed places, and the explained and the revealed place wherever they rank. */
function markers(session, list, was) {
  const { explanation, replay } = session.scene;
  const all = new Map(
    list.map((place) => [
      place.id,
      { ...place, text: place.rank, look: was && !was.has(place.id) ? "new" : "" },
    ]),
  );
  const single = (place, look, text) => {
    const marker = all.get(place.id) ?? { ...place, text, look: "unlisted" };
    all.set(place.id, { ...marker, look: `${marker.look} ${look}` });
  };
  if (replay?.outcome) single(replay.outcome.went, "went", "★");
  if (explanation) single(explanation, "selected", liveRank(session, explanation) ?? "–");
  return [...all.values()];
}

export function mapPage(session, city) {
  let [list, before, drawing] = [[], null, null];
  const select = (id) => session.ask({ place: id === session.view.place ? null : id });
  const positions = (...places) => [drawing.pin, ...places.flat().map((place) => place.position)];

  const map = new CityMap(session, city, {
    onPoint: (position) => moveTo(session, position),
    onSelect: select,
    onFit: () => map.frame(positions(drawing.markers)),
  });
  const ranking = new Ranking(session, "Recommendations", select);
  const dismiss = () => {
    if (explanation.matches(":focus-within")) ranking.focus(session.view.place);
    session.ask({ place: null });
  };
  const explanation = explanationCard(session, dismiss, () => {
    map.frame(positions(drawing.arcs, session.scene.explanation));
    map.element.scrollIntoView({ block: "nearest" });
  });
  const kit = tools(session, city, { onInspect: (on) => map.setInspecting(on) });
  const cards = h("div.cards", {}, kit.cards, explanation);
  const changed = h("span.changed", { role: "status" });
  const visitsKey = h("span.key");

  function measureCards() {
    const floating =
      cards.querySelector(".card") && getComputedStyle(cards).position === "absolute";
    map.overlay.covered = floating
      ? { width: cards.offsetWidth, height: cards.offsetHeight }
      : UNCOVERED;
  }

  function draw() {
    const { scene, view } = session;
    const [[side], [at]] = [scene.sides, session.positions];
    if (!at) return;
    list = listAt(side, at);
    const change = before && changes(before, list);
    const was = change && change.entered < list.length ? change.was : null;
    const badge = ({ id, rank }) =>
      was && (was.has(id) ? movement(was.get(id), rank) : ["new", "new"]);
    ranking.show(list, {
      badge,
      range: barRange(list),
      whenEmpty: side.whenEmpty,
      selected: scene.view.place,
    });
    changed.textContent = change ? summary(change, list) : "Select a place to see why it is here";
    const place = scene.explanation;
    drawing = {
      pin: [+view.lon, +view.lat],
      km: +view.km,
      visits: side.visits,
      likes: scene.likes,
      markers: markers(session, list, was),
      gone: was ? change.left : [],
      arcs: place?.because?.map((visit) => ({ ...visit, to: place.position })) ?? [],
    };
    map.show(drawing);
  }

  let explained = session.view.place;
  session.on("gesture", () => (before = list));
  session.on("scene", ({ view, sides: [side] }) => {
    page.classList.toggle("visiting", !!view.visitor);
    visitsKey.textContent = side.visits.length ? "past visits" : "";
    if (view.place && view.place !== explained) {
      // The card may be out of sight on a phone, and is many Tabs away on a keyboard.
      explanation.firstChild.scrollIntoView({ block: "nearest" });
      if (page.querySelector(":focus-visible.place")) explanation.querySelector("button").focus();
    }

    explained = view.place;
  });
  session.on("view", draw);
  // An observer, because measuring with each answer would force a layout before the list shows.
  new ResizeObserver(() => {
    measureCards();
    if (drawing) map.show(drawing);
  }).observe(cards);
  session.on("frame", () => {
    measureCards();
    const singled = drawing.markers.filter(({ look }) => /went|selected/.test(look));
    map.frame([...framing(drawing.pin, drawing.km, list), ...positions(singled)]);
  });
  map.element.append(visitsKey);

  const page = h(
    "div.map-page",
    {
      onkeydown: ({ key }) => key === "Escape" && session.view.place && dismiss(),
    },
    h(
      "div.controls",
      {},
      personControl(session, city),
      placeControl(session, city),
      hourControl(session),
    ),
    exampleRow(session),
    h("div.card-area", {}, cards),
    h("div.stage", {}, map.element, notices(session)),
    thresholdControl(session),
    h(
      "section.panel",
      {},
      h("header", {}, lengthSelect(session), "by", modelSelect(session), downloadButton(session)),
      partSwitches(session),
      kit.filtered,
      ranking.element,
      changed,
      kit.buttons,
    ),
  );
  return page;
}
