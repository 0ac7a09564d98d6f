// Puts a run's timeline together.
import { addToolbar } from "./toolbar.js";
import { addPausePlot, addStallPlot } from "./pauseplot.js";
import { addHeapPlot } from "./heapplot.js";
import { addAgePlot } from "./ages.js";
import { addRangeFigures } from "./range.js";
import { addPauseList } from "./pauselist.js";
import { addPauseDetail } from "./detail.js";
import { linkToTimeline } from "./links.js";

/** The `peers` are the timelines of the same article: itself alone or, in a diff, both sides. */
export function addTimeline(view, peers) {
  const { element } = view;
  addToolbar(element, view);
  addPausePlot(element, view, peers);
  addPauseDetail(element, view, peers.length === 1 ? linkToTimeline(view) : []);
  if (view.stalls.size) addStallPlot(element, view);
  addHeapPlot(element, view);
  addRangeFigures(element, view);
  addPauseList(element, view);
  const ages = element.closest("article").querySelector("[data-chart=ages]");
  if (ages) addAgePlot(ages, view, JSON.parse(ages.firstElementChild.textContent));
}
