// Drawing helpers, placed ahead of each figure's own script. Every number comes from Python.

/** `fill(node, {class: "a", onclick}, "text", child)`. Strings become text, never markup. */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== undefined) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}
const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const canvas = (width, height, label, ...children) =>
  svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label }, children);
const panel = (title, ...children) =>
  html("section", { class: "panel" }, html("h4", {}, title), children);
const row = (attributes, ...cells) =>
  html(
    "tr",
    attributes,
    cells.map((c) => html("td", {}, c)),
  );
const headings = (...cells) =>
  html(
    "tr",
    {},
    cells.map((c) => html("th", {}, c)),
  );

const fixed = (value, digits = 2) =>
  Number(value.toFixed(digits)).toFixed(digits).replace("-", "−");
const pair = ([x, y]) => `(${fixed(x)}, ${fixed(y)})`;
const scale = (from, to, left, right) => (value) =>
  left + ((value - from) / (to - from)) * (right - left);
const polyline = (points, attributes) =>
  svg("polyline", { points: points.map((point) => point.join()).join(" "), ...attributes });

/** `id` names a control across redraws, so that it keeps the keyboard's focus. */
const button = (id, label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-id": id, onclick, ...attributes }, label);

/** A row of buttons of which one is pressed. `options` is a list of [value, label]. */
function choice(title, options, chosen, choose) {
  const buttons = options.map(([value, label]) =>
    button(`${title}-${value}`, label, () => choose(value), { "aria-pressed": value === chosen }),
  );
  return html(
    "div",
    { class: "choice", role: "group", "aria-label": title },
    html("span", {}, title),
    html("div", {}, buttons),
  );
}

function redraw(container, ...children) {
  const focused = container.getRootNode().activeElement?.dataset.id;
  container.replaceChildren();
  fill(container, {}, children);
  if (focused) container.querySelector(`[data-id="${CSS.escape(focused)}"]`)?.focus();
}

/** Keep the view in the address bar without asking the server. */
function remember(view) {
  const url = new URL(location);
  for (const [name, value] of Object.entries(view)) url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
}

function pressable(label, pressed, press) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    press();
  };
  return {
    role: "button",
    tabindex: 0,
    "data-id": label,
    "aria-label": label,
    "aria-pressed": pressed,
    onclick: press,
    onkeydown,
  };
}

/** Light up everything that shares a `data-link` word with what is pointed at or focused. */
function linkHighlights(root) {
  const light = ({ target }) => {
    const words = target.closest("[data-link]")?.dataset.link.split(" ") ?? [];
    for (const node of root.querySelectorAll("[data-link]")) {
      node.classList.toggle(
        "lit",
        node.dataset.link.split(" ").some((w) => words.includes(w)),
      );
    }
  };
  root.onpointerover = light;
  root.addEventListener("focusin", light);
}

/** A person or slot is a filled pill, and a place is an outlined box. */
function nodeShape(node, x, y, attributes = {}) {
  const width = node.kind === "person" ? 32 : 58;
  return svg(
    "g",
    { class: `node ${node.kind}`, transform: `translate(${x} ${y})`, ...attributes },
    svg("rect", { x: -width / 2, y: -16, width, height: 32, rx: node.kind === "place" ? 6 : 16 }),
    svg("text", {}, node.name),
  );
}

/** A bipartite graph, places on the right. `nodeAttributes(index)` can make nodes pressable. */
function bipartite(graph, label, { normalised = false, nodeAttributes = () => ({}) }) {
  const [width, height] = [320, 400];
  const positions = graph.nodes.map((node) => {
    const side = graph.nodes.filter(
      (other) => (other.kind === "place") === (node.kind === "place"),
    );
    const y = ((side.indexOf(node) + 0.5) / side.length) * (height - 16) + 16;
    return [node.kind === "place" ? width - 62 : 62, y];
  });
  const edges = graph.edges.map((edge) => {
    const [[x1, y1], [x2, y2]] = [positions[edge.from], positions[edge.to]];
    const along = 0.34; // Off centre, where edges do not cross.
    const at = `translate(${x1 + (x2 - x1) * along} ${y1 + (y2 - y1) * along})`;
    const text = normalised ? fixed(edge.normalised) : `${edge.weight}`;
    const half = 6 + 4 * text.length;
    return [
      svg("line", {
        class: "edge",
        "data-link": edge.id,
        x1,
        y1,
        x2,
        y2,
        "stroke-width": 1 + Math.min(normalised ? 9 * edge.normalised : 1.7 * edge.weight, 16),
      }),
      svg(
        "g",
        { class: "weight", "data-link": edge.id, transform: at },
        svg("rect", { x: -half, y: -10, width: 2 * half, height: 20, rx: 10 }),
        svg("text", {}, text),
      ),
    ];
  });
  const margin = (node) => (node.kind === "place" ? width - 16 : 16);
  return fill(canvas(width, height, label), { class: `graph ${graph.part}` }, [
    edges.map(([line]) => line),
    edges.map(([, weight]) => weight),
    [20, width - 20].map((x) => svg("text", { class: "note", x, y: 14 }, "degree")),
    graph.nodes.map((node, index) => [
      svg("text", { class: "note", x: margin(node), y: positions[index][1] }, node.degree),
      nodeShape(node, ...positions[index], nodeAttributes(index)),
    ]),
  ]);
}

/** Nodes as labelled dots in a plane. `move` takes their positions and the picked one's index. */
function scatter(nodes, pick) {
  const dots = nodes.map((node) =>
    svg(
      "g",
      { class: `dot ${node.kind}`, onclick: () => pick(node) },
      svg("circle", { r: node.kind === "person" ? 7 : 5 }),
      svg("text", { x: node.kind === "person" ? -13 : 13 }, node.name),
    ),
  );
  function move(positions, picked) {
    positions.forEach(([x, y], index) => {
      const covered = positions
        .slice(0, index)
        .filter(
          ([otherX, otherY], other) =>
            nodes[other].kind === nodes[index].kind &&
            Math.abs(x - otherX) < 30 &&
            Math.abs(y - otherY) < 9,
        );
      dots[index].style.transform = `translate(${x}px, ${y}px)`;
      dots[index].lastChild.setAttribute("y", -16 * covered.length);
      dots[index].classList.toggle("picked", index === picked);
    });
  }
  return { dots, move };
}

/** A bar between two values, on a track that marks zero. `percent` places a value along it. */
function signedBar(from, to, percent, kind) {
  const [left, right] = [percent(Math.min(from, to)), percent(Math.max(from, to))];
  return html(
    "div",
    { class: "track", style: `--zero: ${percent(0)}%` },
    html("i", {
      class: `${kind} ${to < from ? "down" : "up"}`,
      style: `left: ${left}%; width: ${right - left}%`,
    }),
  );
}

/** The Next button leaves a phone's screen, and the keyboard's focus, at the foot of the page. */
function startAtTheTop() {
  if (!navigator.userActivation?.hasBeenActive) return;
  if (document.activeElement.closest(".st-key-how-step")) return;
  document.querySelector(".st-key-navigation").scrollIntoView();
  Object.assign(document.querySelector(".st-key-how h2"), { tabIndex: -1 }).focus();
}

/** Streamlit calls a figure again with each answer, but knows nothing of what it remembered. */
const figure =
  (draw) =>
  ({ parentElement, data, setTriggerValue }) => {
    let root = parentElement.querySelector(".figure");
    if (root) {
      root.stop?.();
      remember(root.view);
    } else {
      root = parentElement.appendChild(html("div", { class: "figure" }));
      root.view = data.view;
      linkHighlights(root);
      startAtTheTop();
    }
    root.stop = draw(root, { ...data, view: root.view }, (change) =>
      setTriggerValue("change", change),
    );
    return () => root.stop?.();
  };
