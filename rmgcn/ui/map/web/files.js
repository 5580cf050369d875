// The two large files. Each has its version in its address.

import { h } from "./dom.js";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 8000;

/** The body as "json" or "blob". It keeps trying, as Wi-Fi drops and servers restart. */
async function download(url, as) {
  // Streamlit gives files no expiry date, so the browser's cache has to be asked for them.
  for (let tries = 0, cache = "force-cache"; ; tries++, cache = "reload") {
    const body = await fetch(url, { cache })
      .then((response) => response.ok && response[as]())
      .catch(() => null);
    if (body) return body;
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS);
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/** The city, with `degrees`: each place's longitude and then its latitude, in one array. */
export async function loadCity(url) {
  const { microdegrees, ...city } = await download(url, "json");
  return { ...city, degrees: new Float64Array(microdegrees).map((value) => value / 1e6) };
}

async function runScript(url) {
  const src = URL.createObjectURL(await download(url, "blob"));
  await new Promise((onload, onerror) =>
    document.head.append(h("script", { src, onload, onerror })),
  );
}

let library;

/** deck.gl and MapLibre as pydeck ships them, which define the globals `deck` and `createDeck`. */
export const loadLibrary = (url) => (library ??= runScript(url));
