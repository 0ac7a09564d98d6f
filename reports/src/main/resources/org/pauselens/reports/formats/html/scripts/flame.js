// Zooms a flame graph to the box that is clicked, and marks the boxes whose name has what is searched for.

export function startFlameGraph(graph) {
  const bar = graph.insertAdjacentElement("beforebegin", document.createElement("p"));
  const search = bar.appendChild(document.createElement("input"));
  const status = bar.appendChild(document.createElement("output"));
  const hint = "Click a box to zoom in, and the top one to zoom out.";
  bar.className = "flame-search";
  search.type = "search";
  search.placeholder = search.ariaLabel = "Search methods";
  status.textContent = hint;

  const zoomTo = (box) => {
    graph.querySelectorAll(".zoomed, .above").forEach((other) => other.classList.remove("zoomed", "above"));
    box.classList.add("zoomed");
    for (let outer = box.parentElement; outer !== graph; outer = outer.parentElement) {
      outer.classList.add("above");
    }
  };
  graph.addEventListener("click", ({ target }) => target.matches("button") && zoomTo(target.parentElement));
  graph.addEventListener("keydown", ({ key }) => key === "Escape" && zoomTo(graph.firstElementChild));

  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    let share = 0;
    for (const box of graph.querySelectorAll("div div")) {
      const name = box.firstElementChild.title.split("\n")[0].toLowerCase();
      const isFound = wanted !== "" && box.parentElement !== graph && name.includes(wanted);
      // A box inside one that was found is counted with it.
      if (box.classList.toggle("found", isFound) && !box.parentElement.closest(".found")) {
        share += Number(box.dataset.share);
      }
    }
    status.textContent = wanted === "" ? hint : `${(100 * share).toFixed(1)}% matches`;
  });
}
