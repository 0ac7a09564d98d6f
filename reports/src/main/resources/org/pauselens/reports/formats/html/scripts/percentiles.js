// Pause time by percentile, with the nines (90%, 99%, 99.9%) evenly spaced.
import { duration } from "./amounts.js";
import { colour } from "./theme.js";
import { addPlot, axis, valueAxis } from "./plot.js";

const LEVEL_TICKS = [0, Math.log10(2), Math.log10(4), 1, Math.log10(20), 2, 3, 4, 5, 6, 7, 8, 9];
const levelText = (nines) => "p" + Number((100 - 100 / 10 ** nines).toFixed(Math.max(0, Math.ceil(nines) - 1)));

export function addPercentilePlot(parent, { curves, pointsPerNine }) {
  const nines = Array.from({ length: Math.max(...curves.map((curve) => curve.ms.length)) }, (_, i) => i / pointsPerNine);
  const splits = ({ width }) =>
    LEVEL_TICKS.filter((x) => x <= nines.at(-1) && (width > 200 * nines.at(-1) || Number.isInteger(x)));
  const describe = (i) =>
    `${levelText(nines[i])}: ` +
    curves
      .filter((curve) => i < curve.ms.length)
      .map((curve) => `${curve.name} ${duration(curve.ms[i])}`)
      .join(", ");
  const { figure, readout, chart } = addPlot(parent, {
    title: "Pause time by percentile",
    height: 220,
    keys: curves.map((curve, i) => [curve.name, `series-${i}`]),
    data: [nines, ...curves.map((curve) => nines.map((_, i) => curve.ms[i] ?? null))],
    options: {
      scales: { x: { time: false }, y: { range: (_, least, most) => [0, 1.08 * most || 1] } },
      axes: [axis({ size: 26, splits, values: (_, xs) => xs.map(levelText) }), valueAxis(duration)],
      series: [
        {},
        ...curves.map((_, i) => ({ stroke: () => colour(`series-${i}`), width: i ? 1.5 : 2.5, points: { show: false } })),
      ],
      cursor: { y: false, drag: { x: false } },
      // The last reading stays, since a finger leaves as soon as it lifts.
      hooks: { setCursor: [({ cursor }) => Number.isInteger(cursor.idx) && (readout.textContent = describe(cursor.idx))] },
    },
  });
  let index = -1;
  figure.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    index = Math.max(0, Math.min(nines.length - 1, index + step * (event.shiftKey ? 10 : 1)));
    chart.setCursor({ left: chart.valToPos(nines[index], "x"), top: chart.over.clientHeight / 2 });
  });
}
