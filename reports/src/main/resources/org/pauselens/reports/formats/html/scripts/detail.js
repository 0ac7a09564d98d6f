// What the page knows of the selected pause, and the ways from it to the rest of the report.
import { add, addButton, addFact, reveal } from "./dom.js";
import { size } from "./amounts.js";
import { heapText } from "./heapplot.js";

function addPauseFacts(list, view, i) {
  const { pauses, cycles, clock } = view;
  const { cause, marks } = pauses.labelOf(i);
  addFact(
    list,
    "Began",
    clock.textOf(pauses, i),
    clock.hasDates && clock.isUptime ? `uptime ${clock.seconds(pauses.start[i])}` : "",
  );
  if (cause || marks) addFact(list, "Cause", cause ?? "", marks);
  if (pauses.before[i] >= 0)
    addFact(list, "Heap", heapText(pauses, i), pauses.old[i] < 0 ? "" : `old generation ${size(pauses.old[i])}`);
  const [largest, ...others] = pauses.phasesOf(i);
  if (largest) addFact(list, "Largest phases, as logged", largest, others.join(", "));
  const cycle = cycles.longestOf(cycles.overlapping({ min: pauses.start[i], max: pauses.start[i] + 1 }));
  if (cycle !== undefined) addFact(list, "During", cycles.nameOf(cycle), cycles.labelOf(cycle).cause);
}

/** `mentions` holds a `pause`, the `link` that names it and the `title` of its place. */
export function addPauseDetail(parent, view, mentions) {
  const panel = add(parent, "div", "detail");
  panel.ariaLive = "polite";
  view.follow("selection", () => {
    const i = view.selected;
    panel.replaceChildren();
    panel.hidden = i === undefined;
    if (panel.hidden) return;
    add(panel, "h3", "", `${view.pauses.nameOf(i)}, ${view.pauses.ms[i].toFixed(3)} ms`);
    addPauseFacts(add(panel, "dl", "facts"), view, i);
    const ways = add(panel, "p");
    const places = new Map(mentions.filter(({ pause }) => pause === i).map(({ title, link }) => [title, link]));
    places.forEach((link, title) => addButton(ways, "link", title, () => reveal(link)));
    addButton(ways, "link", "Zoom to it", () => view.zoomToPause(i));
    const time = view.clock.argument(view.pauses.start[i]);
    if (time) add(ways, "code", "", `pauselens explain --at ${time}`);
  });
}
