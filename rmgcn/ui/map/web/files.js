// The two large files. Each has its version in its address.

import { h } from "./dom.js";

/** Streamlit gives files no expiry date, so the browser's cache has to be asked for them. */
async function fetchOnce(url) {
  const cached = await fetch(url, { cache: "force-cache" });
  return cached.ok ? cached : fetch(url, { cache: "reload" });
}

/** The city, with `degrees`: each place's longitude and then its latitude, in one array. */
export async function loadCity(url) {
  const { microdegrees, ...city } = await (await fetchOnce(url)).json();
  return { ...city, degrees: new Float64Array(microdegrees).map((value) => value / 1e6) };
}

async function runScript(url) {
  const src = URL.createObjectURL(await (await fetchOnce(url)).blob());
  await new Promise((onload, onerror) =>
    document.head.append(h("script", { src, onload, onerror })),
  );
}

let library;

/** deck.gl and MapLibre as pydeck ships them, which define the globals `deck` and `createDeck`. */
export const loadLibrary = (url) => (library ??= runScript(url));
