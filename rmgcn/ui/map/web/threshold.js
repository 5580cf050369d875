// The distance threshold: a log slider with marks, under the curve of held-out recall.

import { h, refill, svg } from "./dom.js";
import { distance, percent } from "./format.js";

const TICKS_KM = [0.05, 0.2, 0.5, 2, 5, 50];
const KEY_STEPS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: 999,
  Home: -999,
};

export function thresholdControl(session, side = 0) {
  const name = side ? "other" : "km";
  const [low, high] = session.scene.setup.sliderKm;
  const along = (km) => Math.max(0, Math.min(1, Math.log(km / low) / Math.log(high / low)));
  const at = (km) => `left:${100 * along(km)}%`;
  const stops = () => session.scene.stops;

  function show(km) {
    session.preview({ [name]: km });
  }

  function begin() {
    session.emit("pause");
    session.emit("gesture");
  }

  function jump(km) {
    begin();
    show(km);
    session.settle();
  }

  const input = h("input", {
    type: "range",
    min: 0,
    max: 1,
    step: "any",
    "aria-label": side ? "Second distance threshold" : "Distance threshold",
    onpointerdown: begin,
    oninput() {
      const gap = (km) => Math.abs(along(km) - input.value);
      show(stops().reduce((best, km) => (gap(km) < gap(best) ? km : best)));
    },
    onchange: () => session.settle(),
    onpointerup: () => session.settle(),
    onkeydown(event) {
      if (!KEY_STEPS[event.key]) return;
      event.preventDefault();
      const stop = stops().indexOf(+session.view[name]) + KEY_STEPS[event.key];
      jump(stops()[Math.max(0, Math.min(stops().length - 1, stop))]);
    },
  });
  const [value, recall] = [h("b"), h("span.recall")];
  const [area, line, dot] = [svg("path.area"), svg("path.line"), h("i.dot")];
  const curve = h(
    "div.curve",
    {},
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, area, line),
    dot,
  );
  const marks = h("div.marks");
  const element = h(
    "div.threshold",
    {},
    h(
      "div.reading",
      {},
      h(
        "span.label",
        {
          title:
            "Places inside the ring lose nothing for their distance. Beyond it, the score falls.",
        },
        "Distance threshold",
      ),
      value,
      recall,
    ),
    h("div.track", {}, curve, input, marks),
  );

  const applies = () => !side || session.scene.view.vary === "km";
  let drawn;
  session.on("scene", (scene) => {
    if (!applies()) return;
    const { recall: recalls, marks: named } = scene.sides[side];
    const signature = JSON.stringify([recalls, named]);
    if (signature === drawn) return;
    drawn = signature;
    const clear = (km) => named.every((mark) => Math.abs(along(mark.km) - along(km)) > 0.11);
    refill(
      marks,
      TICKS_KM.filter(clear).map((km) => h("span.tick", { style: at(km) }, distance(km))),
      named.map(({ label, km }) =>
        h(
          "button.mark",
          { style: at(km), "data-key": label, onclick: () => jump(km) },
          `${label} ${distance(km)}`,
        ),
      ),
    );
    const top = Math.max(...recalls) || 1;
    const points = recalls
      .map((share, i) => `${along(scene.stops[i])},${1 - share / top}`)
      .join("L");
    curve.hidden = !recalls.length;
    if (!recalls.length) return;
    line.setAttribute("d", `M${points}`);
    area.setAttribute("d", `M0,1L${points}L1,1z`);
  });

  session.on("view", () => {
    const km = +session.view[name];
    if (!applies() || !km) return;
    const recalls = session.scene.sides[side].recall;
    const share = recalls[stops().indexOf(km)];
    input.value = along(km);
    input.setAttribute("aria-valuetext", (value.textContent = distance(km)));
    recall.textContent =
      share === undefined ? "" : `The top 10 catches ${percent(share)} of held-out visits`;
    recall.title =
      "Recall@10 over everyone’s held-out visits, with every part on. The curve shows it for each threshold.";
    dot.style.cssText = `${at(km)};bottom:${(100 * share) / (Math.max(...recalls) || 1)}%`;
  });
  return element;
}
