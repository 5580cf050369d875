// The row of examples, and the messages that float over a map.

import { moveTo } from "./controls.js";
import { h, iconButton, refill } from "./dom.js";

export function exampleRow(session) {
  const { examples } = session.scene.setup;
  if (!examples.length) return null;

  const open = ({ name, page }) => session.go(page, { example: name });
  const buttons = examples.map((example) =>
    h("button.chip", { title: example.point, onclick: () => open(example) }, example.title),
  );
  const point = h("p.point");
  session.on("view", () => {
    const current = examples.find(({ name }) => name === session.view.example);
    examples.forEach((example, i) => buttons[i].setAttribute("aria-pressed", example === current));
    point.textContent = current?.point ?? "";
  });
  return h(
    "div.examples",
    {},
    h(
      "div.chips",
      { role: "group", "aria-label": "Examples" },
      h("span.label", {}, "Try"),
      buttons,
    ),
    point,
  );
}

export function notices(session) {
  const element = h("div.notices", { role: "status" });
  session.on("scene", ({ notices, far, setup }) => {
    const lines = notices.map((text) => h("p", {}, text));
    if (far) {
      const home = h(
        "button.link",
        { onclick: () => moveTo(session, setup.home, { reframe: true }) },
        "Back to the city",
      );
      lines.push(h("p", {}, far, " ", home));
    }
    refill(
      element,
      lines.length > 0 && [
        h("div", {}, lines),
        iconButton("close", "Dismiss", () => refill(element)),
      ],
    );
  });
  return element;
}
