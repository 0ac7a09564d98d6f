// The range in sight, the buttons that change it, and a field to go to a time or a collection.
import { add, addButton } from "./dom.js";
import { KEYS_HINT } from "./gestures.js";

/** Returns what is wrong with the text, or nothing. */
function goTo(view, text) {
  const id = /^(?:GC\(?)?(\d+)\)?$/i.exec(text);
  if (id) {
    const pause = view.pauses.longestOf(view.pauses.withId(Number(id[1])));
    if (pause === undefined) return `The page has no pause of GC(${id[1]}). Try pauselens explain --gc ${id[1]} on the log.`;
    view.zoomToPause(pause);
    return "";
  }
  const ranges = view.clock.rangesOf(text, view.whole);
  // Of several days, the one in sight is meant.
  const meant = ranges.length > 1 ? ranges.filter(({ min }) => view.isInSight(min)) : ranges;
  if (meant.length === 1) {
    view.zoomToRange(meant[0]);
    return "";
  }
  return ranges.length > 1
    ? `That time occurs on ${ranges.length} days. Give the day too, as in ${view.clock.text(ranges[0].min).slice(0, 16)}.`
    : `Give a GC id, or a time from ${view.clock.rangeText(view.whole)}.`;
}

export function addToolbar(parent, view) {
  const tools = add(parent, "div", "tools");
  const label = add(tools, "output");
  const form = add(tools, "form");
  const field = add(form, "input");
  field.placeholder = field.ariaLabel = `Go to ${view.clock.hasDates ? "14:32" : "90s"} or GC id`;
  for (const [text, name, action] of [
    ["‹", "Earlier", () => view.pan(-0.5)],
    ["›", "Later", () => view.pan(0.5)],
    ["+", "Zoom in", () => view.zoom(0.5)],
    ["−", "Zoom out", () => view.zoom(2)],
    ["Reset", "Reset zoom", () => view.reset()],
  ]) {
    addButton(tools, "", text, action).ariaLabel = name;
  }
  const hint = add(parent, "p", "aside hint", KEYS_HINT);
  hint.ariaLive = "polite";
  const showFault = (fault) => {
    hint.textContent = fault || KEYS_HINT;
    hint.classList.toggle("fault", fault !== "");
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showFault(goTo(view, field.value.trim()));
  });
  view.follow("range", () => {
    label.textContent = view.clock.rangeText(view.range);
    showFault("");
  });
}
