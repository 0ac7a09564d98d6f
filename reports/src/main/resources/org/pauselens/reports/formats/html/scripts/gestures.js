// What the mouse, fingers and keys do on a chart over time.
import { add, reveal } from "./dom.js";

const LEAST_DRAG_PX = 6;

/** `onPoint` gets the pointer's place in pixels, and `onTap` that of a click or tap. */
export function listenToPointers(area, view, { onPoint, onTap }) {
  const brush = add(area, "div", "brush");
  const pointers = new Map();
  let pinch;
  const placeOf = (event) => {
    const box = area.getBoundingClientRect();
    return { x: Math.max(0, Math.min(box.width, event.clientX - box.left)), y: event.clientY - box.top };
  };
  const timeAt = (x) => view.range.min + (view.span * x) / area.clientWidth;
  const release = (event) => {
    pointers.delete(event.pointerId);
    brush.style.width = "0";
    if (pointers.size === 0) pinch = undefined;
  };

  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const { x } = placeOf(event);
    area.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { from: x, x });
    if (pointers.size === 2) pinch = [...pointers.values()].map((finger) => timeAt(finger.x));
  });
  area.addEventListener("pointermove", (event) => {
    const place = placeOf(event);
    const held = pointers.get(event.pointerId);
    if (!held) return onPoint(place);
    held.x = place.x;
    if (!pinch) {
      Object.assign(brush.style, { left: `${Math.min(held.from, held.x)}px`, width: `${Math.abs(held.x - held.from)}px` });
    } else if (pointers.size === 2) {
      // Each finger keeps the time that it came down on.
      const [first, second] = pointers.values();
      const msPerPx = (pinch[1] - pinch[0]) / (second.x - first.x);
      const min = pinch[0] - first.x * msPerPx;
      if (msPerPx > 0 && Number.isFinite(msPerPx)) view.show(min, min + area.clientWidth * msPerPx);
    }
  });
  area.addEventListener("pointerup", (event) => {
    const held = pointers.get(event.pointerId);
    const place = placeOf(event);
    if (held && !pinch) {
      if (Math.abs(place.x - held.from) < LEAST_DRAG_PX) onTap(place);
      else view.show(timeAt(Math.min(held.from, place.x)), timeAt(Math.max(held.from, place.x)));
    }
    release(event);
  });
  area.addEventListener("pointercancel", release);
  // A finger leaves whenever it lifts, and its readout should stay.
  area.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && view.pointAt(undefined));
  area.addEventListener("dblclick", () => view.reset());
}

function stepSelection(view, step) {
  const { pauses, selected, range } = view;
  if (pauses.size === 0) return;
  const next = view.isInSight(pauses.start[selected]) ? selected + step : pauses.indexAt(range.min);
  view.select(Math.max(0, Math.min(pauses.size - 1, next)));
}

export const KEYS_HINT =
  "Drag or pinch to zoom, double-click to reset, click a pause for its details. " +
  "Keys on a chart: arrows step, L finds the longest, + and - zoom, 0 resets, Escape goes back.";

export function listenToKeys(figure, view) {
  const actions = {
    ArrowLeft: (event) => stepSelection(view, event.shiftKey ? -10 : -1),
    ArrowRight: (event) => stepSelection(view, event.shiftKey ? 10 : 1),
    l: () => view.select(view.pauses.longestOf(view.pauses.within(view.range))),
    "+": () => view.zoom(0.5),
    "=": () => view.zoom(0.5),
    "-": () => view.zoom(2),
    0: () => view.reset(),
    Escape: () => (view.origin ? reveal(view.origin) : view.reset()),
  };
  figure.addEventListener("keydown", (event) => {
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action(event);
    }
  });
}
