// The figures of the range in sight. They are those of a report with --from and --to: an event counts where it starts.
import { add, addFact } from "./dom.js";
import { count, duration, percent, size } from "./amounts.js";

const sumOf = (column, indexes) => indexes.reduce((sum, i) => sum + column[i], 0);

/** The time that the input covers in the range, up to the end of the last pause that starts in it. */
function elapsedMs(view, pauses) {
  const { range, gaps, data } = view;
  const last = pauses.at(-1);
  const from = Math.max(range.min, data.startMs);
  const to = Math.min(
    Math.max(range.max, last === undefined ? -Infinity : view.pauses.start[last] + view.pauses.ms[last]),
    data.startMs + data.durationMs,
  );
  const missingMs = gaps
    .overlapping(range)
    .reduce((sum, i) => sum + Math.min(to, gaps.start[i] + gaps.ms[i]) - Math.max(from, gaps.start[i]), 0);
  return to - from - missingMs;
}

const shareText = (ms, wholeMs) => (wholeMs >= 1 ? percent(ms / wholeMs) : "-");

function addPauseFigures(list, view, indexes, wholeMs) {
  const { pauses } = view;
  const totalMs = sumOf(pauses.totalMs, indexes);
  addFact(list, "Pauses", count(sumOf(pauses.count, indexes)));
  addFact(list, "Total", duration(totalMs));
  addFact(list, "Share", shareText(Math.min(totalMs, wholeMs), wholeMs));
  if (indexes.length === 0) return;
  const sorted = Float64Array.from(indexes, (i) => pauses.ms[i]).sort();
  if (indexes.every((i) => pauses.count[i] === 1)) {
    for (const level of [50, 90, 99]) addFact(list, `p${level}`, duration(sorted[Math.ceil((level * sorted.length) / 100) - 1]));
  }
  addFact(list, "Longest", duration(sorted.at(-1)));
}

function addStallFigures(list, { stalls, range }, wholeMs) {
  const indexes = stalls.within(range);
  const totalMs = sumOf(stalls.totalMs, indexes);
  addFact(list, "Stalled", duration(totalMs), `${shareText(totalMs, wholeMs)}, in ${count(sumOf(stalls.count, indexes))}`);
}

function addHeapFigure(list, { pauses, cycles, range }) {
  let [least, most] = [Infinity, -1];
  for (const track of [pauses, cycles]) {
    for (const i of track.within(range)) {
      if (track.after[i] >= 0 && track.labelOf(i).endsCollection) {
        [least, most] = [Math.min(least, track.after[i]), Math.max(most, track.after[i])];
      }
    }
  }
  if (most >= 0) addFact(list, "Heap after", size(most), `least ${size(least)}`);
}

function thinningNote({ pauses, stalls, data }) {
  if (data.hasSlotsOnly) {
    return `This summary was saved by 1.0. It holds the longest pause of each ${duration(pauses.slotMs)}, drawn at the slot's start.`;
  }
  const thinned = [
    [pauses, "pause"],
    [stalls, "stall"],
  ].filter(([track]) => track.slotMs > 0);
  return thinned.length === 0
    ? ""
    : "Not every event fits here. The page holds " +
        thinned.map(([track, noun]) => `the longest ${noun} of each ${duration(track.slotMs)}`).join(" and ") +
        ", at its own time. Counts and totals include the others, to within a slot at each end. " +
        "For percentiles and every pause, report on the log with the options of a shorter range.";
}

export function addRangeFigures(parent, view) {
  const panel = add(parent, "div", "range");
  const list = add(panel, "dl", "figures");
  if (thinningNote(view)) add(panel, "p", "aside thinning", thinningNote(view));
  const command = add(panel, "p", "aside", "For a whole report on this range, add ");
  const options = add(command, "code");
  view.follow("range", () => {
    const indexes = view.pauses.within(view.range);
    const wholeMs = elapsedMs(view, indexes);
    list.replaceChildren();
    if (view.data.showsPauses) addPauseFigures(list, view, indexes, wholeMs);
    if (view.stalls.size && !view.data.hasSlotsOnly) addStallFigures(list, view, wholeMs);
    addHeapFigure(list, view);
    const [from, to] = [view.range.min, view.range.max].map((ms) => view.clock.argument(ms));
    command.hidden = !view.isZoomed || !from;
    options.textContent = `--from ${from} --to ${to}`;
  });
}
