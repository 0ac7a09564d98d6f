// What the reader is looking at in one run: a range of time, in whole milliseconds, and perhaps one pause.
import { RunClock } from "./clock.js";
import { Track } from "./track.js";

const LEAST_SPAN_MS = 10;

export class RunView {
  static async of(element) {
    const number = element.dataset.timeline;
    const data = JSON.parse(document.getElementById(`events-${number}`).textContent);
    const { pauses, stalls, cycles, heap_sizes, gaps } = data.tracks;
    return new RunView(element, number, data, await Promise.all([pauses, stalls, cycles, heap_sizes, gaps].map(Track.of)));
  }

  constructor(element, number, data, [pauses, stalls, cycles, heapSizes, gaps]) {
    Object.assign(this, { element, number, data, pauses, stalls, cycles, heapSizes, gaps });
    this.clock = new RunClock(data, pauses.size >= heapSizes.size ? pauses : heapSizes);
    const min = Math.floor(data.startMs);
    this.whole = { min, max: Math.max(min + LEAST_SPAN_MS, Math.floor(data.startMs + data.durationMs) + 1) };
    this.range = this.whole;
    this.selected = undefined;
    /** The link that led here, if one did. */
    this.origin = undefined;
    this.listeners = { range: [], selection: [], pointer: [] };
  }

  /** Calls a listener now, and at each change of the "range", the "selection" or the "pointer". */
  follow(change, listener) {
    this.listeners[change].push(listener);
    listener();
  }

  get isZoomed() {
    return this.span < this.whole.max - this.whole.min;
  }

  get span() {
    return this.range.max - this.range.min;
  }

  show(min, max) {
    const span = Math.min(this.whole.max - this.whole.min, Math.max(Math.round(max - min), LEAST_SPAN_MS));
    const from = Math.max(this.whole.min, Math.min(Math.round(min), this.whole.max - span));
    this.range = { min: from, max: from + span };
    this.listeners.range.forEach((listener) => listener());
  }

  reset() {
    this.show(this.whole.min, this.whole.max);
  }

  centreOn(ms, span) {
    this.show(ms - span / 2, ms + span / 2);
  }

  /** Zooms around the selected pause if it is in sight, else around the middle. */
  zoom(factor) {
    const selectedMs = this.pauses.start[this.selected];
    this.centreOn(this.isInSight(selectedMs) ? selectedMs : this.range.min + this.span / 2, this.span * factor);
  }

  pan(spans) {
    this.show(this.range.min + spans * this.span, this.range.max + spans * this.span);
  }

  isInSight(ms) {
    return ms >= this.range.min && ms < this.range.max;
  }

  /** Selects a pause, or with undefined none, and brings it into sight. */
  select(index) {
    this.selected = index;
    if (index !== undefined && !this.isInSight(this.pauses.start[index])) this.centreOn(this.pauses.start[index], this.span);
    this.listeners.selection.forEach((listener) => listener());
  }

  /** Selects a pause, and zooms to it and its neighbours. */
  zoomToPause(index) {
    const { start, ms, size } = this.pauses;
    const around = start[Math.min(size - 1, index + 15)] - start[Math.max(0, index - 15)];
    if (size > 30) this.centreOn(start[index], Math.max(around, 4 * ms[index]));
    else this.reset();
    this.select(index);
  }

  /** Zooms to a range, and selects its longest pause. */
  zoomToRange(range) {
    this.show(range.min, range.max);
    this.select(this.pauses.longestOf(this.pauses.within(this.range)));
  }

  /** Tells all the run's charts the time under the pointer, or with undefined that it has left. */
  pointAt(ms, source) {
    this.listeners.pointer.forEach((listener) => listener(ms, source));
  }
}
