// Street tiles under the map, when their server answers. Nothing ever waits for them.

const PATIENCE_MS = 700;

/** `onCover(true)` says that tiles fill the view; on `false` the offline map has to show again. */
export async function addTiles({ container, credits, style, camera, onCover }) {
  // Asking first spares an offline browser a second WebGL context.
  const answer = await fetch(style).catch(() => null);
  if (!answer?.ok) return null;

  // pydeck's bundle hands out MapLibre only to a control, and only once the style has loaded.
  const map = await new Promise((resolve) => {
    const jsonInput = {
      mapProvider: "maplibre",
      mapStyle: style,
      initialViewState: camera,
      layers: [],
    };
    const control = globalThis.createDeck({ container, jsonInput });
    if (!control) return resolve(null);
    control.onRemove = () => {};
    control.onAdd = (loaded) => {
      resolve(loaded);
      return document.createElement("div");
    };
  });
  if (!map) return null;

  const check = () => onCover(map.areTilesLoaded() && map.queryRenderedFeatures().length > 0);
  let timer;
  map.on("idle", check);
  map.on("move", () => {
    clearTimeout(timer);
    timer = setTimeout(check, PATIENCE_MS);
  });
  credits.append(container.querySelector(".maplibregl-ctrl-attrib-inner"));
  return {
    follow: ({ longitude, latitude, zoom }) => map.jumpTo({ center: [longitude, latitude], zoom }),
    close() {
      clearTimeout(timer);
      map.remove();
    },
  };
}
