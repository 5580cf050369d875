// Building elements. Strings only ever become text nodes, so a place's name cannot be markup.

function build(element, classes, attributes, children) {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") || (value !== false && value != null)) {
      element.setAttribute(name, value);
    }
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat().filter((child) => child || child === 0);

/** An element from "tag.class.class", its attributes and on* listeners, and its children. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, attributes, children);
}

export function svg(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return build(element, classes, attributes, children);
}

/** Replace the children, and hand the focus on to the new element with the same data-key. */
export function refill(parent, ...children) {
  const focused = parent.getRootNode().activeElement;
  const hadFocus = parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!hadFocus) return;
  const controls = [...parent.querySelectorAll("button:enabled, input")];
  const twin = controls.find((c) => c === focused || c.dataset.key === (focused.dataset.key ?? 0));
  (twin ?? controls[0])?.focus({ preventScroll: true });
}

const ICONS = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  download: "M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10",
  heart: "M8 13.5C1 9 1.5 3.5 5 3c1.5-.2 2.5.8 3 1.8.5-1 1.5-2 3-1.8 3.5.5 4 6-3 10.5z",
  back: "M10 3L5 8l5 5",
};

export const icon = (name) =>
  svg(
    `svg.icon.${name}-icon`,
    { viewBox: "0 0 16 16", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

export const iconButton = (name, label, onclick, attributes = {}) =>
  h(
    "button.plain",
    { "aria-label": label, title: label, "data-key": label, onclick, ...attributes },
    icon(name),
  );

export const motionWelcome = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export const afterPaint = (task) => requestAnimationFrame(() => setTimeout(task));
