// A titled uPlot chart that follows the page's width and theme.
import { add } from "./dom.js";
import { colour, onThemeChange } from "./theme.js";
import { terse } from "./amounts.js";

export function axis(options) {
  const font = "11px " + getComputedStyle(document.body).fontFamily;
  const grid = { stroke: () => colour("line"), width: 1 };
  return { font, stroke: () => colour("muted"), grid, ticks: { show: false }, gap: 6, ...options };
}

export function valueAxis(format, options) {
  return axis({ size: 62, values: (_, ticks) => ticks.map((tick) => terse(format(tick))), ...options });
}

/** Each of the `keys` is a name, a colour and perhaps a sign. */
export function addPlot(parent, { title, keys, height, data, options }) {
  const figure = add(parent, "figure", "plot");
  figure.tabIndex = 0;
  const caption = add(figure, "figcaption");
  add(caption, "b", "", title);
  for (const [name, tone, sign] of keys) {
    const key = add(caption, "span", "key", name);
    key.style.setProperty("--tone", `var(--${tone})`);
    if (sign) key.dataset.sign = sign;
  }
  const readout = add(figure, "output", "readout");
  const chart = new uPlot({ ...options, width: figure.clientWidth, height, legend: { show: false } }, data, figure);
  new ResizeObserver(() => figure.clientWidth && chart.setSize({ width: figure.clientWidth, height })).observe(figure);
  // At once, since a printer does not wait for the next frame.
  onThemeChange(() => chart.batch(() => chart.redraw(false)));
  return { figure, readout, chart };
}
