// Sorts tables of runs, and opens folded rows.
import { addButton, makeLink } from "./dom.js";

const byText = new Intl.Collator("en", { numeric: true }).compare;

function sortRows(table, heading) {
  const column = heading.cellIndex;
  const rows = [...table.querySelectorAll("tbody tr:not(.stand-in)")];
  const isNumeric = "key" in rows[0].cells[column].dataset;
  // The first click puts the greatest figure on top, or the first name.
  const descends = heading.ariaSort ? heading.ariaSort === "ascending" : isNumeric;
  rows.sort((first, second) => {
    const [a, b] = (descends ? [second, first] : [first, second]).map((row) => row.cells[column]);
    return isNumeric ? a.dataset.key - b.dataset.key : byText(a.textContent, b.textContent);
  });
  table.tBodies[0].prepend(...rows);
  table.querySelectorAll("thead th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.ariaSort = descends ? "descending" : "ascending";
}

function addUnfolding(table) {
  const toggle = () => {
    const isOpen = table.classList.toggle("unfolded");
    buttons.forEach(({ button, text }) =>
      Object.assign(button, { textContent: isOpen ? "(fewer)" : text, ariaExpanded: isOpen }),
    );
  };
  const links = [...table.querySelectorAll(".stand-in > th")].map((cell) => makeLink(cell, toggle));
  if (links.length === 0) {
    const foot = table.createTFoot().insertRow().insertCell();
    links.push(addButton(foot, "link", `(${table.querySelectorAll(".folded").length} more)`, toggle));
  }
  const buttons = links.map((button) => ({ button, text: button.textContent }));
}

export function startTables() {
  for (const table of document.querySelectorAll("table.sortable")) {
    table.querySelectorAll("thead th").forEach((heading) => makeLink(heading, () => sortRows(table, heading)));
  }
  new Set([...document.querySelectorAll("tr.folded")].map((row) => row.closest("table"))).forEach(addUnfolding);
}
