// Brings the page to life. Its text and tables can be read without any of this.
import { startTheme } from "./theme.js";
import { startContents } from "./contents.js";
import { startTables } from "./tables.js";
import { startFlameGraph } from "./flame.js";
import { addPercentilePlot } from "./percentiles.js";
import { RunView } from "./view.js";
import { addTimeline } from "./timeline.js";
import { startAddress } from "./address.js";

startTheme();
startContents();
startTables();
document.querySelectorAll(".flame").forEach(startFlameGraph);
for (const element of document.querySelectorAll("[data-chart=percentiles]")) {
  addPercentilePlot(element, JSON.parse(element.firstElementChild.textContent));
}
Promise.all([...document.querySelectorAll("[data-timeline]")].map(RunView.of)).then((views) => {
  const articleOf = (view) => view.element.closest("article");
  views.forEach((view) =>
    addTimeline(
      view,
      views.filter((other) => articleOf(other) === articleOf(view)),
    ),
  );
  // The charts have moved whatever the address points to.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  startAddress(views);
  document.body.dataset.ready = "";
});
