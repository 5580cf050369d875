// Who, where, when and which model. On Compare, the second map's control writes to "other".

import { combobox } from "./combobox.js";
import { h, icon } from "./dom.js";
import { slotName, slotOf } from "./format.js";

const SLOTS = 12;
const PLAY_MS = 900;
const LIST_LENGTHS = [5, 10, 15, 20, 50];

export const NO_REPLAY = { visit: null, reveal: null };
export const NEW_VISITOR = { user: null, visitor: "new", ...NO_REPLAY };

/** Jump to a held-out visit. Python fills in where and when it was, and the fitted threshold. */
export function replayVisit(session, visit, person = {}) {
  const cleared = { reveal: null, hour: null, km: null, place: null, off: null, only: null };
  session.emit("pause");
  session.change({ ...person, visit, ...cleared }, { reframe: true });
}

export const field = (name, label, ...control) =>
  h(`div.field.${name}`, {}, h("span.label", {}, label), ...control);

export function personControl(session, city, side = 0) {
  const people = city.then(({ people }) => people.map(([user, label]) => ({ user, label })));
  const choices = people.then((all) =>
    side ? all : [{ label: session.scene.setup.newVisitor }, ...all],
  );
  const box = combobox({
    label: side ? "Second person" : "Person",
    options: () => choices,
    onPick({ user }) {
      if (side) session.change({ other: user });
      else if (user === undefined) session.change(NEW_VISITOR);
      else if (session.view.visit) replayVisit(session, 1, { user });
      else session.change({ user, visitor: null });
    },
  });
  session.on("scene", (scene) => box.show(scene.sides[side].person));
  return field("who", "Who", box.element);
}

/** Move the pin to [longitude, latitude]. */
export function moveTo(session, [lon, lat], options) {
  session.change({ lat: lat.toFixed(6), lon: lon.toFixed(6), ...NO_REPLAY }, options);
}

export function placeControl(session, city) {
  const labels = city.then(({ labels }) =>
    labels.map(({ name, kind, position }) => ({ label: name, note: kind, position })),
  );
  const box = combobox({
    label: "Location",
    placeholder: matchMedia("(pointer: coarse)").matches
      ? "Tap the map, or type"
      : "Click the map, or type a place",
    options: () => labels,
    onPick: ({ position }) => moveTo(session, position, { reframe: true }),
    onText: (search) => session.change({}, { search, reframe: true }),
  });
  return field("where", "Where", box.element);
}

export function hourControl(session, side = 0) {
  const name = side ? "other" : "hour";
  let timer = null;

  function show(slot) {
    session.emit("gesture");
    session.preview({ [name]: 2 * slot });
  }

  function setPlaying(playing) {
    if (playing === !!timer) return;
    clearInterval(timer);
    const advance = () => show((slotOf(session.view[name]) + 1) % SLOTS);
    timer = playing ? setInterval(advance, PLAY_MS) : null;
    play.setAttribute("aria-pressed", playing);
    play.replaceChildren(icon(playing ? "pause" : "play"));
    if (playing) advance();
    else session.settle();
  }

  const play = h(
    "button.play",
    {
      "aria-label": "Play the day",
      title: "Play the day",
      "aria-pressed": false,
      onclick: () => setPlaying(!timer),
    },
    icon("play"),
  );
  const radios = Array.from({ length: SLOTS }, (_, slot) =>
    h("input", {
      type: "radio",
      name,
      "aria-label": slotName(slot),
      onchange() {
        setPlaying(false);
        show(slot);
        session.settle();
      },
    }),
  );
  const slots = radios.map((radio, slot) =>
    h("label", { title: slotName(slot) }, radio, h("span", {}, 2 * slot)),
  );
  const current = h("b");
  const group = h(
    "fieldset.hours",
    {},
    play,
    h("div.segments", { role: "radiogroup", "aria-label": "Time of day" }, slots),
  );

  session.on("view", () => {
    if (side && session.view.vary !== "hour") return setPlaying(false);
    const { hasTime } = session.scene.setup;
    const slot = slotOf(session.view[name]);
    group.disabled = !hasTime;
    if (hasTime && radios[slot]) radios[slot].checked = true;
    current.textContent = hasTime ? slotName(slot) : "These check-ins have no times of day";
  });
  for (const event of ["pause", "close"]) session.on(event, () => setPlaying(false));
  return field("when", ["When ", current], group);
}

function select(session, name, label, choices) {
  const element = h("select", {
    "aria-label": label,
    onchange() {
      // A replay shows each model at its own threshold.
      const refit = name === "preset" && session.view.visit;
      session.change({ [name]: element.value, ...(refit && { km: null }) });
    },
  });
  session.on("scene", ({ view }) => {
    const options = choices();
    if (element.length !== options.length) {
      element.replaceChildren(...options.map(([value, text]) => h("option", { value }, text)));
    }
    element.value = view[name];
  });
  return element;
}

export function modelSelect(session, side = 0) {
  const names = { popular: "popular × distance" };
  const choices = () =>
    session.scene.setup.presets.map((preset) => [preset, names[preset] ?? `${preset} RMGCN`]);
  return select(session, side ? "other" : "preset", side ? "Second model" : "Model", choices);
}

export function lengthSelect(session) {
  const lengths = [...new Set([...LIST_LENGTHS, +session.view.k])].sort((a, b) => a - b);
  return select(session, "k", "List length", () => lengths.map((k) => [k, `Top ${k}`]));
}
