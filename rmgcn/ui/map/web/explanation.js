// The card for one place: its exact parts, the visits behind its taste, and why it is not listed.

import { moveTo } from "./controls.js";
import { h, iconButton, refill } from "./dom.js";
import { amount, counted, distance, percent, signed, slotName, slotOf, whole } from "./format.js";
import { toggled } from "./ranking.js";

export function card(name, title, onClose, ...body) {
  const header = h(
    "header",
    {},
    h("h2", {}, title),
    iconButton("close", "Close", onClose, { "data-key": `close ${name}` }),
  );
  return h(`section.card.${name}`, {}, header, ...body);
}

export const action = (text, onclick, attributes = {}) =>
  h("button.action", { "data-key": text, onclick, ...attributes }, text);

function partsTable({ parts, multipliers, total, score, rival }, styles) {
  const row = (selector, head, ...cells) =>
    h(
      selector,
      {},
      head,
      cells.map((cell) => h("td", {}, cell)),
    );
  const heads = rival ? ["this place", `no. ${rival.rank}`, "gap"] : ["adds", "multiplies"];
  const cells = (value, multiplier, rivalValue) =>
    rival
      ? [signed(value), signed(rivalValue), signed(value - rivalValue)]
      : [signed(value, 3), `×${amount(multiplier)}`];
  const name = (part) =>
    h(
      "th.part",
      { scope: "row", title: styles[part].term, style: `--colour:var(--${part})` },
      styles[part].label,
    );
  return h(
    "table",
    {},
    h(
      "tr",
      {},
      h("td"),
      heads.map((head) => h("th", { scope: "col" }, head)),
    ),
    Object.entries(parts).map(([part, value]) =>
      row("tr", name(part), ...cells(value, multipliers[part], rival?.parts[part])),
    ),
    row("tr.sum", h("th", { scope: "row" }, "total"), ...cells(total, score, rival?.total)),
  );
}

function waysIn(session, { rival, waysIn: { km, hour } }) {
  const go = (patch) => () => session.change(patch);
  const ways = [
    km && action(`Threshold ${distance(km)}`, go({ km })),
    hour !== null && action(slotName(slotOf(hour)), go({ hour })),
  ].filter(Boolean);
  const come = action("Try standing next to it", () =>
    moveTo(session, session.scene.explanation.position, { reframe: true }),
  );
  return [
    h("p.note", {}, `No. ${rival.rank}, the last in the list, is ${rival.name}.`),
    h("h3", {}, "What would bring it in?"),
    ways.length
      ? h("div.actions", {}, ways)
      : [h("p", {}, "No other threshold or hour does, by itself."), h("div.actions", {}, come)],
  ].flat();
}

function because(session, { because: visits, others }, onShow) {
  if (!visits.length && !others.length) return null;
  const line = (text, value) =>
    h("li", {}, h("span", { title: text }, text), h("b", {}, signed(value, 3)));
  const liked = !!session.view.visitor;
  return [
    h(
      "h3",
      {},
      liked ? "Taste, from what you like" : "Taste, from past visits",
      visits.length > 0 && h("button.link", { onclick: onShow, "data-key": "arcs" }, "Show on map"),
    ),
    h(
      "ul.because",
      {},
      visits.map(({ name, visits, contribution }) =>
        line(liked ? name : `${visits}× ${name}`, contribution),
      ),
      others.map(({ name, contribution }) => line(name, contribution)),
    ),
  ];
}

/** The place's rank in the current view, which follows a drag. Null if it cannot be recommended. */
export function liveRank(session, { ranks }) {
  const [at] = session.positions;
  return ranks && at ? ranks[at.along][at.index] : null;
}

export function explanationCard(session, onClose, onShowArcs) {
  const element = h("div.slot");
  const rank = h("b");
  session.on("scene", ({ explanation: place, setup, view }) => {
    if (!place) return refill(element);
    const like =
      view.visitor &&
      action(
        view.like?.includes(place.id) ? "Remove from my likes" : "I like this place",
        () => session.change({ like: toggled(view.like, place.id) }),
        { "data-key": "like" },
      );
    const facts = [
      distance(place.km) + " away",
      !place.name.includes(place.category) && place.category,
      counted(place.visitors, "visitor"),
    ];
    refill(
      element,
      card(
        "explanation",
        place.name,
        onClose,
        h(
          "p.note",
          {},
          place.ranks && [rank, ` of ${whole(place.candidates)} · `],
          facts.filter(Boolean).join(" · "),
        ),
        h(
          "div.exact",
          {},
          h("p.sentence", {}, place.sentence),
          place.parts && [
            partsTable(place, setup.parts),
            !place.rival &&
              h(
                "p.note",
                {},
                `Its score, ${amount(place.score)}, is ${percent(place.probability)} of all the scores.`,
              ),
          ],
          place.rival && waysIn(session, place),
          place.parts && because(session, place, onShowArcs),
        ),
        like && h("div.actions", {}, like),
      ),
    );
  });
  session.on("view", () => {
    const { scene, view } = session;
    const now = scene.explanation && liveRank(session, scene.explanation);
    if (now) rank.textContent = `No. ${whole(now)}`;
    element.classList.toggle(
      "stale",
      +view.km !== +scene.view.km || slotOf(view.hour) !== slotOf(scene.view.hour),
    );
  });
  return element;
}
