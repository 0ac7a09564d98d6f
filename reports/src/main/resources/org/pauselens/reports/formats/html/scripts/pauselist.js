// The pauses of the range in sight, as a table.
import { add, addButton, makeLink, reveal } from "./dom.js";
import { count, duration } from "./amounts.js";
import { heapText } from "./heapplot.js";

const FIRST_ROWS = 8;
const MORE_ROWS = 100;

function addPauseRow(body, view, i) {
  const { pauses } = view;
  const row = add(body, "tr", i === view.selected ? "selected" : "");
  const head = add(row, "th");
  head.scope = "row";
  addButton(head, "link", pauses.nameOf(i), () => {
    view.select(i);
    reveal(view.element.querySelector("figure"));
  });
  add(row, "td", "number", duration(pauses.ms[i]));
  add(row, "td", "name", view.clock.textOf(pauses, i));
  add(row, "td", "", [pauses.labelOf(i).cause, pauses.labelOf(i).marks].filter(Boolean).join(", "));
  add(row, "td", "name", pauses.before[i] < 0 ? "" : heapText(pauses, i));
}

export function addPauseList(parent, view) {
  const { pauses } = view;
  const panel = add(parent, "div", "pause-list");
  const table = add(add(panel, "div", "scroll"), "table");
  const headings = add(add(table, "thead"), "tr");
  const body = add(table, "tbody");
  let [isByTime, rows, sorted] = [false, FIRST_ROWS, []];
  const more = addButton(panel, "", "", () => ((rows += MORE_ROWS), fill()));
  const [, byDuration, byTime] = ["Pause", "Duration", "At", "Cause", "Heap"].map((title, i) =>
    add(headings, "th", i === 1 ? "number" : "", title),
  );

  function fill() {
    body.replaceChildren();
    sorted.slice(0, rows).forEach((i) => addPauseRow(body, view, i));
    more.hidden = sorted.length <= rows;
    more.textContent = `Show more of the ${count(sorted.length)}`;
  }

  function sort() {
    sorted = pauses.within(view.range);
    if (!isByTime) sorted.sort((a, b) => pauses.ms[b] - pauses.ms[a]);
    byDuration.ariaSort = isByTime ? "none" : "descending";
    byTime.ariaSort = isByTime ? "ascending" : "none";
    panel.hidden = sorted.length === 0;
    rows = FIRST_ROWS;
    fill();
  }

  for (const heading of [byDuration, byTime]) makeLink(heading, () => ((isByTime = heading === byTime), sort()));
  view.follow("range", sort);
  view.follow("selection", fill);
}
