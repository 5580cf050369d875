// Python sends a ranked list for every threshold at this hour, and for every hour at this
// threshold. The browser only picks the one to draw.

import { slotOf } from "./format.js";

/** The view of the first or second map. */
export const sideView = (view, side) =>
  side
    ? { ...view, [view.vary]: view.other, ...(view.vary === "user" && { visitor: null }) }
    : view;

/** Where a side holds the list for a view, or null if both hour and threshold have moved on. */
export function position(scene, side, view) {
  const [slot, stop] = [slotOf(view.hour), scene.stops.indexOf(+view.km)];
  if (slot === side.slot && stop >= 0) return { along: "sweep", index: stop };
  return +view.km === side.km ? { along: "day", index: slot } : null;
}

/** The places of one list, best first, each with its parts at that hour and threshold. */
export function listAt(side, { along, index }) {
  const { rows, part, values } = side[along];
  return rows[index].map((row, rank) => {
    const place = side.places[row];
    const parts = side.parts.map((name, i) => [
      name,
      name === part ? values[index][rank] : place.parts[i],
    ]);
    return { ...place, rank: rank + 1, parts };
  });
}

/** What became of one list in another. `was` maps an id to its earlier rank. */
export function changes(before, after) {
  const was = new Map(before.map((place) => [place.id, place.rank]));
  const stayed = after.filter((place) => was.has(place.id));
  const moved = stayed.filter((place) => was.get(place.id) !== place.rank).length;
  return {
    was,
    entered: after.length - stayed.length,
    left: before.filter((place) => !stayed.some((other) => other.id === place.id)),
    moved,
    same: stayed.length - moved,
  };
}
