// The classroom tools: a row of buttons, each of which opens a card.

import { combobox } from "./combobox.js";
import { NEW_VISITOR, NO_REPLAY, replayVisit } from "./controls.js";
import { h, icon, iconButton, refill } from "./dom.js";
import { action, card } from "./explanation.js";
import { counted, distance, whole } from "./format.js";
import { toggled } from "./ranking.js";

const chip = (text, on, onclick) =>
  h("button.chip", { "aria-pressed": on, "data-key": text, onclick }, text);

/** Chips for the chosen and the commonest kinds, and a search among all, for one URL parameter. */
function kindPicker(session, city, name) {
  const toggle = (kind) => session.change({ [name]: toggled(session.view[name], kind) });
  const options = city.then(({ kinds }) => kinds.map((label) => ({ label })));
  const box = combobox({
    label: "Find another kind of place",
    options: () => options,
    onPick: ({ label }) => toggle(label),
  });
  return () => {
    const [common, chosen] = [session.scene.setup.commonKinds, session.view[name] ?? []];
    if (!common.length) return [];
    return [
      h(
        "div.chips",
        {},
        [...new Set([...common, ...chosen])].map((kind) =>
          chip(kind, chosen.includes(kind), () => toggle(kind)),
        ),
      ),
      box.element,
    ];
  };
}

function placeFinder(city, label, onPick) {
  let options;
  const all = ({ ids, names, visitors }) =>
    ids
      .map((id, row) => ({
        id,
        label: names[row],
        visitors: visitors[row],
        note: counted(visitors[row], "visitor"),
      }))
      .sort((a, b) => b.visitors - a.visitors);
  return combobox({
    label,
    options: () => (options ??= city.then(all)),
    onPick: ({ id }) => onPick(id),
  }).element;
}

function beTheUser(session, city) {
  const kinds = kindPicker(session, city, "like_kind");
  const toggle = (id) => session.change({ like: toggled(session.view.like, id) });
  const finder = placeFinder(city, "Find a place that you like", toggle);
  let person = null;
  return {
    title: "Be the user",
    name: "visitor",
    isOpen: () => !!session.view.visitor,
    open() {
      person = session.view.user;
      session.change(NEW_VISITOR);
    },
    close: () => session.change({ visitor: null, user: person, like: null, like_kind: null }),
    body: ({ likes }) => [
      h(
        "p",
        {},
        "You are new here. Say what you like, with ",
        icon("heart"),
        " in the list or below, and the list follows without any training.",
      ),
      ...kinds(),
      finder,
      h(
        "ul.likes",
        {},
        likes.map(({ id, name }) =>
          h(
            "li",
            {},
            icon("heart"),
            h("span", {}, name),
            iconButton("close", `Unlike ${name}`, () => toggle(id)),
          ),
        ),
      ),
    ],
  };
}

function outcome(session, { went, ranks, tally, seen }) {
  const { k } = session.scene.view;
  const row = (label, i) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h(
        `td.${ranks[i] <= k ? "hit" : "miss"}`,
        {},
        `${whole(ranks[i])} · ${ranks[i] <= k ? "hit" : "miss"}`,
      ),
      h("td", {}, `${tally[i]} of ${seen}`),
    );
  const heads = ["rank", "hits so far"].map((head) => h("th", { scope: "col" }, head));
  return [
    h(
      "p",
      {},
      "They went to ",
      h(
        "button.link.went",
        {
          title: "Explain its score",
          "data-key": "went",
          onclick: () => session.ask({ place: went.id }),
        },
        went.name,
      ),
      `, ${distance(went.km)} away.`,
    ),
    h("table", {}, h("tr", {}, h("td"), heads), row("this model", 0), row("popular × distance", 1)),
    h("p.note", {}, `A hit is a rank in the top ${k}, at each model’s own threshold.`),
  ];
}

function whatHappened(session) {
  function step({ number, count, when, origin, outcome: revealed }) {
    const next = revealed
      ? action(
          number < count ? "Next visit" : "Start again",
          () => replayVisit(session, (number % count) + 1),
          { "data-key": "next" },
        )
      : action("Reveal where they went", () => session.change({ reveal: 1 }, { reframe: true }), {
          "data-key": "next",
        });
    next.classList.add("main");
    const back = iconButton("back", "Previous visit", () => replayVisit(session, number - 1), {
      disabled: number === 1 && "",
    });
    return [
      h(
        "p",
        {},
        h("b", {}, `Visit ${number} of ${count}`),
        ` · ${when}. They were last at ${origin}.`,
      ),
      h("div.actions", {}, back, next),
      ...(revealed ? outcome(session, revealed) : []),
    ];
  }
  return {
    title: "What really happened?",
    name: "replay",
    isOpen: () => !!session.view.visit,
    open: () => replayVisit(session, 1, { visitor: null, like: null, like_kind: null }),
    close: () => session.ask({ ...NO_REPLAY, example: null }),
    body: ({ replay }) => [
      ...(replay.count ? step(replay) : [h("p", {}, replay.nothing)]),
      h("p.note", {}, replay.skipped),
    ],
  };
}

/** A tool whose card is not part of the view. */
function passing(redraw, tool) {
  let open = false;
  const set = (value) => () => {
    open = value;
    redraw();
  };
  return { ...tool, isOpen: () => open, open: set(true), close: set(false) };
}

export function tools(session, city, { onInspect }) {
  const kinds = kindPicker(session, city, "only");
  const finder = placeFinder(city, "Find a place by name", (place) => session.ask({ place }));
  const whyNot = passing(redraw, {
    title: "Why not this one?",
    name: "inspect",
    body: () => [h("p", {}, "Click any dot on the map to see how that place ranks."), finder],
  });
  const filter = passing(redraw, {
    title: "Filter",
    name: "filter",
    body: () => [h("p", {}, "Recommend only these kinds of place."), ...kinds()],
  });
  const all = [
    beTheUser(session, city),
    whatHappened(session),
    whyNot,
    ...(session.scene.setup.commonKinds.length ? [filter] : []),
  ];
  const buttons = all.map((tool) => h("button.tool", { onclick: () => toggle(tool) }, tool.title));
  const cards = h("div.slot");
  const filtered = h("div.chips.filtered");
  let opened = null;

  function toggle(tool) {
    if (tool.isOpen()) return tool.close();
    opened = tool;
    tool.open();
  }

  function redraw() {
    const open = all.filter((tool) => tool.isOpen());
    all.forEach((tool, i) => buttons[i].setAttribute("aria-pressed", open.includes(tool)));
    refill(
      cards,
      open.map((tool) => card(tool.name, tool.title, tool.close, ...tool.body(session.scene))),
    );
    const only = session.view.only ?? [];
    const remove = (kind) =>
      h(
        "button.chip",
        {
          "aria-pressed": true,
          title: "Remove this filter",
          onclick: () => session.change({ only: toggled(only, kind) }),
        },
        kind,
        icon("close"),
      );
    refill(filtered, only.length > 0 && ["Only", ...only.map(remove)]);
    onInspect(whyNot.isOpen());
    queueMicrotask(() => {
      if (!opened?.isOpen() || session.waiting) return;
      // On a phone the card opens out of sight, and a keyboard has far to go.
      const element = cards.querySelector(`.${opened.name}`);
      element.scrollIntoView({ block: "nearest" });
      (element.querySelector(".main, .chip") ?? element.querySelector("button")).focus({
        preventScroll: true,
      });
      opened = null;
    });
  }

  session.on("scene", redraw);
  return {
    cards,
    filtered,
    buttons: h("div.tools", { role: "group", "aria-label": "Tools" }, buttons),
  };
}
