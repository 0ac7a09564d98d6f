// Writes amounts as the rest of the report does.

const threeDigits = (value) => value.toFixed(value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2);

function twoUnits(amount, perLarge, large, small) {
  return `${Math.floor(amount / perLarge)} ${large}` + (amount % perLarge ? ` ${amount % perLarge} ${small}` : "");
}

export function duration(ms) {
  if (ms === 0) return "0 ms";
  if (ms < 999.5) return (ms < 0.9995 ? ms.toFixed(3) : threeDigits(ms)) + " ms";
  const seconds = Math.round(ms / 1000);
  if (seconds < 600) return threeDigits(ms / 1000) + " s";
  if (seconds < 3600) return twoUnits(seconds, 60, "min", "s");
  const hours = Math.round(ms / 3600e3);
  return hours < 72 ? twoUnits(Math.round(ms / 60e3), 60, "h", "min") : twoUnits(hours, 24, "days", "h");
}

export function size(bytes) {
  let [scaled, power] = [bytes, 0];
  for (; scaled >= 1023.5; power++) scaled /= 1024;
  return power === 0 ? `${Math.round(bytes)} B` : `${threeDigits(scaled)} ${"KMGTPE"[power - 1]}B`;
}

export function percent(fraction) {
  const value = 100 * fraction;
  if (value === 0) return "0%";
  return value < 0.005 ? "<0.01%" : value.toFixed(value < 0.095 ? 2 : value < 99.95 ? 1 : 0) + "%";
}

export const count = (value) => value.toLocaleString("en-US");

/** An amount without its trailing zeros, for an axis. */
export const terse = (text) => text.replace(/(\.\d*?)0+ /, "$1 ").replace(". ", " ");
