// The charts of pauses and of stalls.
import { count, duration } from "./amounts.js";
import { colour } from "./theme.js";
import { valueAxis } from "./plot.js";
import { addTimePlot } from "./timeplot.js";
import { marksOf, paintMarks, paintRing } from "./marks.js";

const REACH_PX = 14;

/** A spike wins over a lower one that is nearer, if it is this much taller for each pixel that it is further. */
const HEIGHT_PER_DISTANCE = 3;

/** The event that the pointer means: the tallest nearby, else the nearest in sight. */
function pick(track, view, ms, { msPerPx, pxPerValue = 0 }) {
  const reachMs = REACH_PX * msPerPx;
  const next = track.indexAt(ms);
  const near = track.within({ min: ms - reachMs, max: ms + reachMs + 1 });
  const score = (i) =>
    (near.length ? track.ms[i] * pxPerValue : 0) - (HEIGHT_PER_DISTANCE * Math.abs(track.start[i] - ms)) / (msPerPx || 1);
  const candidates = (near.length ? near : [next - 1, next]).filter((i) => view.isInSight(track.start[i]));
  return candidates.reduce((best, i) => (score(i) > score(best) ? i : best), candidates[0]);
}

function describeEvent(view, track, i) {
  const { cause, marks } = track.labelOf(i);
  return (
    `${view.clock.textOf(track, i)}: ${track.nameOf(i)}${cause ? ` (${cause})` : ""}, ${duration(track.ms[i])}` +
    (marks ? `, ${marks}` : "") +
    (track.count[i] > 1 ? `, the longest of ${count(track.count[i])}` : "")
  );
}

function readEvent(view, track, ms, pointer) {
  const [gap] = pointer.pause === undefined ? view.gaps.overlapping({ min: ms, max: ms + 1 }) : [];
  const i = (track === view.pauses ? pointer.pause : undefined) ?? pick(track, view, ms, pointer);
  if (gap !== undefined && !(Math.abs(track.start[i] - ms) <= REACH_PX * pointer.msPerPx)) {
    return { ms, text: `The input lacks the ${duration(view.gaps.ms[gap])} from ${view.clock.textOf(view.gaps, gap)}` };
  }
  if (i === undefined) return undefined;
  return { ms: track.start[i], text: describeEvent(view, track, i), pause: track === view.pauses ? i : undefined };
}

const heightsOf = (track, range, least = 0) => [
  0,
  1.1 * Math.max(least, track.ms[track.longestOf(track.within(range))] ?? 0) || 1,
];

/** Until they are zoomed, the `peers` share one scale, so that a diff's two sides can be compared by eye. */
export function addPausePlot(parent, view, peers) {
  const { pauses, cycles, data } = view;
  const { marks, keys } = marksOf(pauses);
  const others = [
    [cycles.size, "concurrent cycle", "series-2", "▬"],
    [data.episodes.length, "episode", "episode"],
    [view.gaps.size, "gap", "series-4"],
    [data.goalMs, "goal", "critical", "╌"],
  ];
  addTimePlot(parent, view, {
    title: "Pauses",
    keys: [...keys, ...others.filter(([isThere]) => isThere).map(([, ...key]) => key)],
    height: 230,
    yAxis: valueAxis(duration),
    scale: () => heightsOf(pauses, view.range, view.isZoomed ? 0 : Math.max(...peers.map((peer) => peer.pauses.longestMs))),
    paint(surface) {
      for (const [startMs, ms] of data.episodes) surface.band(startMs, ms, colour("episode", ms > view.span / 20 ? 0.25 : 0.8));
      for (const i of cycles.overlapping(view.range)) {
        surface.band(cycles.start[i], cycles.ms[i], colour("series-2"), surface.top - 8 * surface.scale, 4 * surface.scale);
      }
      if (data.goalMs) surface.level(data.goalMs, "critical");
      paintMarks(surface, pauses, pauses.within(view.range), marks);
      if (view.selected !== undefined) paintRing(surface, pauses.start[view.selected], pauses.ms[view.selected]);
    },
    read: (ms, pointer) => readEvent(view, pauses.size ? pauses : cycles, ms, pointer),
  });
}

export function addStallPlot(parent, view) {
  const { stalls } = view;
  const { marks, keys } = marksOf(stalls);
  addTimePlot(parent, view, {
    title: "Stalls",
    keys,
    height: 160,
    yAxis: valueAxis(duration),
    scale: () => heightsOf(stalls, view.range),
    paint: (surface) => paintMarks(surface, stalls, stalls.within(view.range), marks),
    read: (ms, pointer) => readEvent(view, stalls, ms, pointer),
  });
}
