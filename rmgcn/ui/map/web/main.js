// Streamlit calls `render` with each of Python's answers.

import { comparePage } from "./compare-page.js";
import { h } from "./dom.js";
import { loadCity } from "./files.js";
import { mapPage } from "./map-page.js";
import { Session } from "./session.js";

const PAGES = { Map: mapPage, Compare: comparePage };
const sessions = new WeakMap();

function mount(parent, scene, base) {
  const session = new Session(scene);
  session.url = (path) => new URL(path, base);
  const city = loadCity(session.url(scene.setup.city));
  const root = h("div.explorer", {}, PAGES[scene.setup.page](session, city));
  // Outside a shadow root Streamlit cannot see that someone is typing, and would take keys as shortcuts.
  root.addEventListener("keydown", (event) => event.stopPropagation());
  session.on("waiting", () => root.setAttribute("aria-busy", true));
  session.on("scene", ({ ticket }) => {
    root.setAttribute("aria-busy", false);
    root.dataset.ticket = ticket;
  });
  session.on("point", (id) => {
    for (const element of root.querySelectorAll("[data-id]"))
      element.classList.toggle("pointed", element.dataset.id === id);
  });
  session.on("close", () => root.remove());
  parent.append(root);
  return session;
}

const styles = new CSSStyleSheet();
styles.replaceSync(await (await fetch(new URL("style.css", import.meta.url))).text());

export function render({ parentElement, data, setStateValue }, base) {
  const scene = JSON.parse(new TextDecoder().decode(data));
  if (sessions.get(parentElement)?.scene.setup.city !== scene.setup.city) {
    sessions.get(parentElement)?.close(); // The city has been trained again.
    parentElement.adoptedStyleSheets = [styles];
    sessions.set(parentElement, mount(parentElement, scene, base));
  }
  const session = sessions.get(parentElement);
  session.send = (request) => setStateValue("request", request);
  session.receive(scene);
  return () => session.close();
}
