// The chart of the heap. Each point is one collection or sample.
import { size } from "./amounts.js";
import { colour } from "./theme.js";
import { valueAxis } from "./plot.js";
import { addTimePlot } from "./timeplot.js";

const SIZE_STEPS = Array.from({ length: 60 }, (_, power) => 2 ** power);
const HEAP_LINES = [
  ["after", "after", "series-2"],
  ["before", "before", "series-1"],
  ["old", "old generation", "series-3"],
  ["capacity", "committed", "series-4"],
];

/** Such as "76.0 MB to 2.00 MB of 128 MB". */
export function heapText(track, i) {
  return `${size(track.before[i])} to ${size(track.after[i])}` + (track.capacity[i] < 0 ? "" : ` of ${size(track.capacity[i])}`);
}

/** All that have a heap, from both tracks, in order. */
function heapPoints({ pauses, heapSizes }) {
  return [pauses, heapSizes]
    .flatMap((track) => Array.from(track.start, (ms, i) => ({ ms, track, i })).filter(({ i }) => track.before[i] >= 0))
    .sort((a, b) => a.ms - b.ms);
}

function firstPointAt(points, ms) {
  let [low, high] = [0, points.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (points[middle].ms < ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Draws one column of the points as a line, through the extremes of each column of pixels and not across a gap. */
function paintLine(surface, view, points, column, tone) {
  const { context, scale } = surface;
  const gapStarts = view.gaps.overlapping(view.range).map((gap) => view.gaps.start[gap] + view.gaps.ms[gap] / 2);
  let last;
  context.fillStyle = colour(tone);
  context.beginPath();
  for (const { ms, track, i } of points) {
    if (track[column][i] < 0) continue;
    const [x, y] = [Math.round(surface.x(ms)), surface.y(track[column][i])];
    let followsGap = false;
    for (; gapStarts[0] < ms; gapStarts.shift()) followsGap = true;
    if (!last || followsGap) context.moveTo(x, y);
    if (points.length < 200 && column !== "capacity") context.fillRect(x - 1.5 * scale, y - 1.5 * scale, 3 * scale, 3 * scale);
    if (last?.x !== x) last = { x, least: Infinity, most: -Infinity };
    if (y < last.least || y > last.most) {
      context.lineTo(x, y);
      [last.least, last.most] = [Math.min(y, last.least), Math.max(y, last.most)];
    }
  }
  context.setLineDash([]);
  Object.assign(context, { strokeStyle: colour(tone), lineWidth: scale * (points.length < 2000 ? 1.3 : 1), lineJoin: "bevel" });
  context.stroke();
}

export function addHeapPlot(parent, view) {
  const points = heapPoints(view);
  if (points.length === 0) return;
  const { liveSet } = view.data;
  const lines = HEAP_LINES.filter(([column]) => points.some(({ track, i }) => track[column][i] >= 0));
  const inSight = (margin) =>
    points.slice(Math.max(0, firstPointAt(points, view.range.min) - margin), firstPointAt(points, view.range.max) + margin);
  const liveKey = liveSet && [`live set, ${liveSet.isUpperBound ? "at most" : "about"} ${size(liveSet.bytes)}`, "text", "╌"];
  addTimePlot(parent, view, {
    title: "Heap",
    keys: [...lines.map(([, ...key]) => key), ...(liveKey ? [liveKey] : [])],
    height: 190,
    yAxis: valueAxis(size, { incrs: SIZE_STEPS, space: 24 }),
    scale: () => [
      0,
      1.08 * inSight(1).reduce((most, { track, i }) => Math.max(most, track.before[i], track.after[i], track.capacity[i]), 1),
    ],
    paint(surface) {
      const shown = inSight(1);
      [...lines].reverse().forEach(([column, , tone]) => paintLine(surface, view, shown, column, tone));
      if (liveSet) surface.level(liveSet.bytes, "text");
    },
    read(ms, { pause }) {
      const next = firstPointAt(points, ms);
      const [point] = points
        .slice(Math.max(0, next - 1), next + 3)
        .filter((each) => view.isInSight(each.ms))
        .sort((a, b) => Math.abs(a.ms - ms) - Math.abs(b.ms - ms) || (b.i === pause) - (a.i === pause));
      if (!point) return undefined;
      const { track, i } = point;
      const old = track.old[i] < 0 ? "" : `; old generation ${size(track.old[i])}`;
      const text = `${view.clock.textOf(track, i)}: ${track.nameOf(i)}, ${heapText(track, i)}${old}`;
      return { ms: point.ms, text, pause: track === view.pauses ? i : undefined };
    },
  });
}
