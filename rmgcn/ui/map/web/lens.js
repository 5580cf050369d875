// From positions, which are [longitude, latitude], to pixels and back.

export const ZOOM_RANGE = { minZoom: 1, maxZoom: 19 };

const CLOSEST_FRAMING = 15.5;
const SURROUNDINGS_KM = 1.3; // Enough around a short walk to tell where in the city it is.
const KM_PER_DEGREE = 111.195;
const WORLD_PX = 512; // The map's width at zoom 0.

const wrapped = (degrees) => ((((degrees + 180) % 360) + 360) % 360) - 180;
const onMercator = (lat) => Math.max(-85, Math.min(85, lat));
const kmPerDegreeEast = (lat) => KM_PER_DEGREE * Math.cos((onMercator(lat) * Math.PI) / 180);

export const allowedZoom = (zoom) =>
  Math.max(ZOOM_RANGE.minZoom, Math.min(ZOOM_RANGE.maxZoom, zoom));

/** The same longitude, on whichever side of the 180th meridian is nearer to another. */
export const beside = (other, longitude) => other + wrapped(longitude - other);

/** What a fresh view should show: the ring, and all but the farthest few of a list. */
export function framing([lon, lat], km, list) {
  const reach = Math.max(1.1 * km, Math.min(3 * km, SURROUNDINGS_KM));
  const [east, north] = [Math.min(89, reach / kmPerDegreeEast(lat)), reach / KM_PER_DEGREE];
  const nearest = [...list].sort((a, b) => a.km - b.km).slice(0, Math.ceil(0.8 * list.length));
  return [
    [lon - east, lat - north],
    [lon + east, lat + north],
    ...nearest.map((place) => place.position),
  ];
}

/** The camera that shows some positions, clear of a strip on the left. */
export function cameraFor(positions, size, strip) {
  const lons = positions.map(([lon]) => beside(positions[0][0], lon));
  const lats = positions.map(([, lat]) => onMercator(lat));
  const bounds = [Math.min, Math.max].map((end) => [end(...lons), end(...lats)]);
  const margin = Math.min(44, size.width / 10, size.height / 10);
  const padding = { top: margin, right: margin, bottom: margin, left: margin + strip };
  const viewport = new deck.WebMercatorViewport(size);
  const { longitude, latitude, zoom } = viewport.fitBounds(bounds, {
    padding,
    maxZoom: CLOSEST_FRAMING,
  });
  return { longitude: wrapped(longitude), latitude, zoom: allowedZoom(zoom) };
}

export class Lens {
  constructor(size, camera) {
    Object.assign(this, size, camera);
    this.viewport = new deck.WebMercatorViewport({ ...size, ...camera });
  }

  project([lon, lat]) {
    return this.viewport.project([beside(this.longitude, lon), onMercator(lat)]);
  }

  unproject(pixel) {
    const [lon, lat] = this.viewport.unproject(pixel);
    return [wrapped(lon), lat];
  }

  pixelsPerKm(lat) {
    return (WORLD_PX * 2 ** this.zoom) / (360 * kmPerDegreeEast(lat));
  }

  /** The row of the place nearest to a pixel, or null. This is quicker than asking WebGL. */
  nearest(degrees, [x, y], reach) {
    const [lon, lat] = this.unproject([x, y]);
    const [eastLon, northLat] = this.unproject([x + reach, y - reach]);
    const [across, up] = [wrapped(eastLon - lon), northLat - lat];
    let [nearest, least] = [null, 1];
    for (let at = 0; at < degrees.length; at += 2) {
      const north = (degrees[at + 1] - lat) / up;
      if (Math.abs(north) > 1) continue;
      const apart = Math.hypot(wrapped(degrees[at] - lon) / across, north);
      if (apart < least) [nearest, least] = [at / 2, apart];
    }
    return nearest;
  }
}
