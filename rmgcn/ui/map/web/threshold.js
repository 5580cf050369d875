// The distance threshold: a log slider with marks, under the curve of held-out recall.

import { h, refill } from "./dom.js";
import { distance } from "./format.js";
import { recallCurve } from "./recall.js";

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
  const value = h("b");
  const recall = recallCurve(along);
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
      recall.sentence,
    ),
    h("div.track", {}, recall.curve, input, marks),
  );

  const applies = () => !side || session.scene.view.vary === "km";
  let drawn;
  session.on("scene", (scene) => {
    if (!applies()) return;
    const named = scene.sides[side].marks;
    const signature = JSON.stringify(named);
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
  });

  session.on("view", () => {
    const km = +session.view[name];
    if (!applies() || !km) return;
    const { sides, view } = session.scene;
    input.value = along(km);
    value.textContent = distance(km);
    input.setAttribute("aria-valuetext", distance(km));
    // Two models share this slider. If only one has been measured, a curve could be taken for either.
    const [recalls, rival = []] = (view.vary === "preset" ? sides : [sides[side]]).map(
      (each) => each.recall,
    );
    const ambiguous = view.vary === "preset" && !rival.length;
    recall.show({
      stops: stops(),
      km,
      recalls: ambiguous ? [] : recalls,
      rival,
      altered: view.off || view.only,
    });
  });
  return element;
}
