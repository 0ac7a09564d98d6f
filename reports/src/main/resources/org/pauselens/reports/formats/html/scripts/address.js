// Keeps the zoom and the selected pause in the address, as in #timeline=1&from=51000&to=52000&pause=51593.
import { reveal } from "./dom.js";

/** Browsers refuse to change the address many times a second. */
const SETTLE_MS = 100;

function addressOf(view) {
  const fields = new URLSearchParams({ timeline: view.number, from: view.range.min, to: view.range.max });
  if (view.selected !== undefined) fields.set("pause", view.pauses.start[view.selected]);
  return view.isZoomed || view.selected !== undefined ? `#${fields}` : "#";
}

/** Returns the view that the address names, if it names one. */
function restore(views) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const view = views.find((each) => each.number === fields.get("timeline"));
  const [from, to, pause] = ["from", "to", "pause"].map((name) => Number.parseInt(fields.get(name), 10));
  if (!view || !(from < to)) return undefined;
  view.show(from, to);
  view.select(Number.isNaN(pause) ? undefined : view.pauses.longestOf(view.pauses.within({ min: pause, max: pause + 1 })));
  return view;
}

/** Makes the browser's Back button return to where the reader is now. */
export function markPlace() {
  history.pushState(null, "", location.hash || "#");
}

export function startAddress(views) {
  const shown = restore(views);
  if (shown) reveal(shown.element, "start");
  let timer;
  let isFollowing = false;
  for (const view of views) {
    for (const change of ["range", "selection"]) {
      view.follow(change, () => {
        clearTimeout(timer);
        if (isFollowing) timer = setTimeout(() => history.replaceState(null, "", addressOf(view)), SETTLE_MS);
      });
    }
  }
  isFollowing = true;
  addEventListener("popstate", () => {
    isFollowing = false;
    if (!restore(views) && location.hash === "") views.forEach((view) => (view.reset(), view.select(undefined)));
    isFollowing = true;
  });
  // A link within the page would replace the zoom in the address.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#']");
    if (link && location.hash.startsWith("#timeline=")) {
      event.preventDefault();
      markPlace();
      reveal(document.getElementById(link.hash.slice(1)), "start");
    }
  });
}
