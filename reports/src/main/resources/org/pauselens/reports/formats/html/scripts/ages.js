// The age table over time, as a heat map. Each column is a time, then the bytes at each age.
import { size } from "./amounts.js";
import { colour } from "./theme.js";
import { valueAxis } from "./plot.js";
import { addTimePlot } from "./timeplot.js";

export function addAgePlot(parent, view, { columns }) {
  const oldest = Math.max(1, ...columns.map((column) => column.findLastIndex((bytes) => bytes > 0)));
  const most = Math.max(1, ...columns.map((column) => Math.max(...column.slice(1))));
  addTimePlot(parent, view, {
    title: "Survivors by age",
    keys: [[`full colour is ${size(most)}`, "accent"]],
    height: 70 + Math.max(50, 13 * oldest),
    yAxis: valueAxis((age) => `age ${age}`, { incrs: [1, 2, 5], space: 18, grid: { show: false } }),
    scale: () => [0.5, oldest + 0.5],
    paint(surface) {
      columns.forEach((column, i) => {
        const ms = (columns[i + 1]?.[0] ?? view.whole.max) - column[0];
        for (let age = 1; age <= oldest; age++) {
          // The root keeps small cohorts visible beside a large first age.
          const fill = colour("accent", column[age] && 0.06 + 0.94 * Math.sqrt(column[age] / most));
          surface.band(column[0], ms, fill, surface.y(age + 0.5), surface.height / oldest - 1);
        }
      });
    },
    read(ms, { value = 1 }) {
      const column = columns.findLast(([startMs]) => startMs <= ms) ?? columns[0];
      const age = Math.max(1, Math.min(oldest, Math.round(value)));
      const all = column.slice(1).reduce((a, b) => a + b);
      return {
        ms,
        text: `From ${view.clock.text(column[0])}: up to ${size(column[age])} at age ${age}, ${size(all)} at all ages`,
      };
    },
  });
}
