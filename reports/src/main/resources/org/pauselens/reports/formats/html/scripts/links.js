// Links a run's GC ids, slowest pauses, stalls and episodes to its timeline.
import { add, addButton, makeLink } from "./dom.js";
import { markPlace } from "./address.js";

function jump(view, link, zoom) {
  markPlace();
  view.origin = link;
  zoom();
  view.element.scrollIntoView({ block: "start" });
  view.element.querySelector("figure").focus({ preventScroll: true });
}

function linkGcIds(view, article, mentions) {
  const { pauses, cycles } = view;
  for (const span of article.querySelectorAll("span.gc")) {
    const id = Number(span.textContent.slice(3, -1));
    const pause = pauses.longestOf(pauses.withId(id));
    const [cycle] = cycles.withId(id);
    if (pause === undefined && cycle === undefined) continue;
    const link = makeLink(span, () =>
      jump(view, link, () =>
        pause === undefined ? view.show(cycles.start[cycle], cycles.start[cycle] + cycles.ms[cycle]) : view.zoomToPause(pause),
      ),
    );
    const rule = span.closest(".finding")?.querySelector("h3").childNodes[1].textContent.trim();
    mentions.push({ pause, link, title: rule ? `To the finding ${rule}` : "To where it is named" });
  }
}

function linkSlowestPauses(view, article, mentions) {
  for (const row of article.querySelectorAll(".pause[data-from]")) {
    const min = Number(row.dataset.from);
    const pause = view.pauses.longestOf(view.pauses.within({ min, max: min + 1 }));
    if (pause === undefined) continue;
    const place = row.querySelector("summary .name");
    const text = place.lastChild.textContent.trim();
    place.lastChild.remove();
    const link = addButton(add(place, "span"), "link", text, (event) => {
      event.preventDefault();
      jump(view, link, () => view.zoomToPause(pause));
    });
    mentions.push({ pause, link, title: "To its row of the slowest pauses, with all phases" });
  }
}

function linkStretches(view, article) {
  for (const row of article.querySelectorAll("tr[data-from]")) {
    const [min, max] = [row.dataset.from, row.dataset.to].map(Number);
    const link = makeLink(row.querySelector("td.name") ?? row.cells[0], () =>
      jump(view, link, () => {
        // A single pause or stall needs its surroundings.
        const margin = view.pauses.within({ min, max }).length > 1 ? 0 : 5 * (max - min);
        view.zoomToRange({ min: min - margin, max: max + margin });
      }),
    );
  }
}

/** Returns the places that name a pause. */
export function linkToTimeline(view) {
  const article = view.element.closest("article");
  const mentions = [];
  linkGcIds(view, article, mentions);
  linkSlowestPauses(view, article, mentions);
  linkStretches(view, article);
  return mentions;
}
