// Held-out recall along the threshold slider: a curve, a dot on it, and a sentence.

import { h, svg } from "./dom.js";
import { percent } from "./format.js";

const ABOUT = "Recall@10 over everyone’s held-out visits, with every part on and no filter.";

/** `along(km)` is a threshold's share of the slider's length. */
export function recallCurve(along) {
  const [area, line, rivalLine] = [svg("path.area"), svg("path.line"), svg("path.line.rival")];
  const dot = h("i.dot");
  const plot = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    area,
    line,
    rivalLine,
  );
  const curve = h("div.curve", {}, plot, dot);
  const sentence = h("span.recall", { title: ABOUT });
  let drawn;

  /** `recalls` has a share for each stop, or none. So has `rival`, a second model on this slider. */
  function show({ stops, km, recalls, rival, altered }) {
    const stop = stops.indexOf(km);
    const top = Math.max(...recalls, ...rival) || 1;
    curve.hidden = !recalls.length;
    sentence.textContent =
      curve.hidden || stop < 0 ? "" : describe(recalls[stop], rival[stop], altered);
    dot.style.cssText = `left:${100 * along(km)}%;bottom:${(100 * recalls[stop]) / top}%`;
    if (curve.hidden || drawn === String([recalls, rival])) return;
    drawn = String([recalls, rival]);
    const points = (shares) =>
      shares.map((share, i) => `${along(stops[i])},${1 - share / top}`).join("L");
    line.setAttribute("d", `M${points(recalls)}`);
    area.setAttribute("d", `M0,1L${points(recalls)}L1,1z`);
    rivalLine.setAttribute("d", rival.length ? `M${points(rival)}` : "");
  }

  return { curve, sentence, show };
}

function describe(share, rivalShare, altered) {
  if (rivalShare !== undefined)
    return `Recall@10: ${percent(share)}; second map (dashed) ${percent(rivalShare)}`;
  return `${altered ? "Unaltered, it" : "The top 10"} catches ${percent(share)} of held-out visits`;
}
