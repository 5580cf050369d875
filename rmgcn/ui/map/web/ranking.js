// The ranked list. Each row shows its score as coloured parts either side of a zero line.

import { h, iconButton, motionWelcome } from "./dom.js";
import { distance, fixed, signed } from "./format.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The reach of the bars below and above zero, over some lists, in whole units so that it is steady. */
export function barRange(...lists) {
  const reach = (sign) =>
    lists.flat().map(({ parts }) => sum(parts.map(([, value]) => Math.max(0, sign * value))));
  return [Math.ceil(Math.max(0, ...reach(-1))), Math.ceil(Math.max(1, ...reach(1)))];
}

export function movement(from, to) {
  return from === to ? null : from > to ? ["up", `▲${from - to}`] : ["down", `▼${to - from}`];
}

export function toggled(values, value) {
  return values?.includes(value)
    ? values.filter((other) => other !== value)
    : [...(values ?? []), value];
}

class Row {
  constructor(session, { id, name }, onSelect) {
    this.rank = h("span.rank");
    this.badge = h("span.badge");
    this.distance = h("span.distance");
    this.total = h("span.total", { title: "The sum of the parts: log(score)" });
    this.parts = new Map(
      Object.keys(session.scene.setup.parts).map((part) => [
        part,
        h("i", { "data-part": part, style: `background:var(--${part})` }),
      ]),
    );
    this.bar = h("span.bar", { role: "img" }, [...this.parts.values()]);
    this.button = h(
      "button.place",
      { onclick: () => onSelect(id) },
      this.rank,
      h("span.title", {}, h("span.name", { title: name }, name), this.badge),
      this.distance,
      this.bar,
      this.total,
    );
    const like = iconButton("heart", `Like ${name}`, () =>
      session.change({ like: toggled(session.view.like, id) }),
    );
    like.classList.add("like");
    this.element = h("li.row", { "data-id": id, ...pointing(session, id) }, this.button, like);
  }

  show(place, badge, [below, above], styles) {
    this.rank.textContent = place.rank;
    this.distance.textContent = distance(place.km);
    this.total.textContent = fixed(sum(place.parts.map(([, value]) => value)), 1);
    this.badge.className = `badge ${badge?.[0] ?? ""}`;
    this.rank.className = `rank ${badge?.[0] ?? ""}`;
    this.badge.textContent = badge?.[1] ?? "";
    const share = (value) => `${(100 * value) / (below + above)}%`;
    const values = new Map(place.parts);
    const described = (part) => `${styles[part].label} ${signed(values.get(part) ?? 0)}`;
    let [left, right] = [below, below];
    for (const [part, segment] of this.parts) {
      const value = values.get(part) ?? 0;
      segment.style.left = share(value < 0 ? (left += value) : (right += value) - value);
      segment.style.width = share(Math.abs(value));
      segment.title = described(part);
    }
    this.bar.style.setProperty("--zero", share(below));
    this.bar.setAttribute("aria-label", [...values.keys()].map(described).join(", "));
  }
}

/** Listeners that light up every row and marker of a place while one of them is pointed at. */
export function pointing(session, id) {
  const [on, off] = [() => session.emit("point", id), () => session.emit("point", null)];
  return { onpointerenter: on, onpointerleave: off, onfocusin: on, onfocusout: off };
}

/** Rows that stayed in the list glide from their earlier rank. */
function slide(rows, idsBefore) {
  [...rows].forEach(([id, { element }], index) => {
    const from = idsBefore.indexOf(id);
    if (from < 0 || from === index) return;
    const transform = [`translateY(${100 * (from - index)}%)`, "none"];
    element.animate({ transform }, { duration: 220, easing: "ease-out" });
  });
}

export class Ranking {
  #rows = new Map();

  constructor(session, label, onSelect) {
    Object.assign(this, { session, onSelect });
    this.list = h("ol.ranking", { "aria-label": label });
    this.message = h("p.empty");
    this.element = h("div.results", {}, this.list, this.message);
  }

  focus(id) {
    this.#rows.get(id)?.button.focus();
  }

  /** `badge(place)` gives null or [class, text]. */
  show(places, { badge, range, whenEmpty, selected }) {
    const before = [...this.#rows.keys()];
    const rows = new Map(
      places.map((place) => [
        place.id,
        this.#rows.get(place.id) ?? new Row(this.session, place, this.onSelect),
      ]),
    );
    for (const [id, row] of this.#rows) if (!rows.has(id)) row.element.remove();
    this.#rows = rows;
    const focused = this.list.getRootNode().activeElement;
    places.forEach((place, index) => {
      const row = rows.get(place.id);
      row.show(place, badge(place), range, this.session.scene.setup.parts);
      row.button.setAttribute("aria-current", place.id === selected);
      const occupant = this.list.children[index] ?? null;
      if (occupant !== row.element) this.list.insertBefore(row.element, occupant);
    });
    // In the next frame, as starting an animation would force styles to be worked out now.
    if (motionWelcome()) requestAnimationFrame(() => slide(rows, before));
    if (this.list.contains(focused)) focused.focus({ preventScroll: true });
    this.message.textContent = places.length ? "" : whenEmpty;
  }
}

/** The parts' colours. A click switches a part off or on. */
export function partSwitches(session) {
  const switches = Object.entries(session.scene.setup.parts).map(([part, { label, term }]) =>
    h(
      "button.part",
      {
        "data-part": part,
        style: `--colour:var(--${part})`,
        title: `${term[0].toUpperCase()}${term.slice(1)}. Click to switch it off or on.`,
        onclick: () => session.change({ off: toggled(session.view.off, part) }),
      },
      label,
    ),
  );
  session.on("scene", ({ view, sides }) => {
    for (const button of switches) {
      button.hidden = !sides.some((side) => side.parts.includes(button.dataset.part));
      button.setAttribute("aria-pressed", !view.off?.includes(button.dataset.part));
    }
  });
  return h("div.parts", { role: "group", "aria-label": "Parts of the score" }, switches);
}
