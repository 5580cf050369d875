// The Compare page: two maps with one camera, and their lists joined by lines.

import {
  field,
  hourControl,
  lengthSelect,
  modelSelect,
  moveTo,
  personControl,
  placeControl,
} from "./controls.js";
import { h, svg } from "./dom.js";
import { framing } from "./lens.js";
import { changes, listAt, sideView } from "./lists.js";
import { CityMap } from "./map.js";
import { exampleRow, notices } from "./messages.js";
import { Ranking, barRange, movement, partSwitches } from "./ranking.js";
import { thresholdControl } from "./threshold.js";

const VARIABLES = { user: "Person", hour: "Hour", km: "Threshold", preset: "Model" };
const SIDES = [0, 1];

function variablePicker(session) {
  const choices = Object.entries(VARIABLES).filter(
    ([vary]) => vary !== "hour" || session.scene.setup.hasTime,
  );
  const labels = choices.map(([vary, label]) => {
    const onchange = () => {
      session.emit("pause");
      session.change({ vary, other: null });
    };
    const radio = h("input", { type: "radio", name: "vary", onchange });
    session.on("scene", ({ view }) => (radio.checked = view.vary === vary));
    return h("label", {}, radio, h("span", {}, label));
  });
  return field(
    "vary",
    "The two maps differ in",
    h("div.segments", { role: "radiogroup", "aria-label": "The two maps differ in" }, labels),
  );
}

function controlsFor(session, city, side) {
  return {
    user: personControl(session, city, side),
    hour: hourControl(session, side),
    preset: field("model", "Model", modelSelect(session, side)),
    km: thresholdControl(session, side),
  };
}

export function comparePage(session, city) {
  let lists = [];
  const pin = () => [+session.view.lon, +session.view.lat];
  const explain = (side) => (place) =>
    session.go("Map", {
      ...sideView(session.view, side),
      vary: null,
      other: null,
      example: null,
      place,
    });
  const maps = SIDES.map(
    (side) =>
      new CityMap(session, city, {
        onPoint: (position) => moveTo(session, position),
        onSelect: explain(side),
        onFit: () => maps[side].frame([pin(), ...lists.flat().map((place) => place.position)]),
        onCamera: (camera) => maps[1 - side].setCamera(camera),
      }),
  );
  const rankings = SIDES.map(
    (side) => new Ranking(session, side ? "Second list" : "First list", explain(side)),
  );
  const controls = SIDES.map((side) => controlsFor(session, city, side));
  const heads = SIDES.map((side) => h(`div.head.side-${side}`));
  const [shared, foot] = [h("div.shared"), h("div.foot")];
  const links = svg("svg.links", { preserveAspectRatio: "none", "aria-hidden": true });
  const changed = h("p.changed", { role: "status" });

  let varied;
  session.on("scene", ({ view: { vary } }) => {
    if (vary === varied) return;
    varied = vary;
    const { km, ...others } = controls[0];
    shared.replaceChildren(...Object.values(others));
    foot.replaceChildren(km);
    for (const side of SIDES) heads[side].replaceChildren(controls[side][vary]);
  });

  session.on("view", () => {
    const { scene, view, positions } = session;
    if (positions.includes(null) || view.vary !== varied) return;
    lists = SIDES.map((side) => listAt(scene.sides[side], positions[side]));
    const { was, entered, left, moved, same } = changes(...lists);
    const badges = [
      (place) => left.includes(place) && ["gone", "gone"],
      ({ id, rank }) => (was.has(id) ? movement(was.get(id), rank) : ["new", "new"]),
    ];
    for (const side of SIDES) {
      const badge = (place) => badges[side](place) || null;
      const { visits, whenEmpty } = scene.sides[side];
      rankings[side].show(lists[side], { badge, range: barRange(...lists), whenEmpty });
      const markers = lists[side].map((place) => ({
        ...place,
        text: place.rank,
        look: badge(place)?.[0],
      }));
      maps[side].show({
        pin: pin(),
        km: +sideView(view, side).km,
        visits,
        likes: scene.likes,
        markers,
      });
    }
    const rows = Math.max(1, ...lists.map((list) => list.length));
    links.setAttribute("viewBox", `0 0.5 1 ${rows}`);
    links.style.setProperty("--rows", rows);
    const kept = lists[1].filter(({ id }) => was.has(id));
    links.replaceChildren(
      ...kept.map(({ id, rank }) =>
        svg("path", {
          "data-id": id,
          d: `M0,${was.get(id)}C.5,${was.get(id)} .5,${rank} 1,${rank}`,
        }),
      ),
    );
    changed.textContent = `${left.length} gone · ${entered} new · ${moved} moved · ${same} stayed put`;
  });

  session.on("frame", () => {
    const km = Math.min(...SIDES.map((side) => +sideView(session.view, side).km));
    const positions = lists.flatMap((list) => framing(pin(), km, list));
    maps[1].framed = positions;
    maps[0].frame(positions);
  });

  return h(
    "div.compare-page",
    {},
    h("div.controls", {}, variablePicker(session), placeControl(session, city), shared),
    exampleRow(session),
    heads[0],
    h("div.stage.side-0", {}, maps[0].element, notices(session)),
    heads[1],
    h("div.stage.side-1", {}, maps[1].element),
    h(
      "section.panel",
      {},
      h("header", {}, lengthSelect(session), changed),
      partSwitches(session),
      h("div.lists", {}, rankings[0].element, links, rankings[1].element),
    ),
    foot,
  );
}
