// How numbers read on screen.

const minus = (text) => text.replace("-", "−");
const two = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const three = new Intl.NumberFormat("en", {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export const distance = (km) =>
  km < 0.995 ? `${two.format(Math.round(km * 1000))} m` : `${two.format(km)} km`;

export const fixed = (value, decimals) => minus((+value.toFixed(decimals)).toFixed(decimals));

export const signed = (value, decimals = 2) =>
  (+value.toFixed(decimals) > 0 ? "+" : "") + fixed(value, decimals);

export const amount = (value) =>
  value < 0.001 ? minus(value.toExponential(1)) : three.format(value);

export const percent = (share) =>
  share > 0 && share < 0.0001 ? "under 0.01%" : `${two.format(share * 100)}%`;

export const whole = (count) => count.toLocaleString("en");

export const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export const slotOf = (hour) => Math.floor(hour / 2);

export const slotName = (slot) =>
  [2 * slot, 2 * slot + 2].map((hour) => `${hour}:00`.padStart(5, "0")).join("–");
