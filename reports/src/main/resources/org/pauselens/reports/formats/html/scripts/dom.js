// Builds the page's elements. Text reaches the page through textContent alone.

export function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  element.textContent = text;
  return element;
}

export function addButton(parent, className, text, action) {
  const button = add(parent, "button", className, text);
  button.type = "button";
  button.addEventListener("click", action);
  return button;
}

/** Turns what an element holds into a button that looks like a link. */
export function makeLink(element, action) {
  const text = element.textContent;
  element.textContent = "";
  return addButton(element, "link", text, action);
}

/** Adds a term and its values to a description list. */
export function addFact(list, term, value, remark) {
  const fact = add(list, "div");
  add(fact, "dt", "", term);
  add(fact, "dd", "value", value);
  if (remark) add(fact, "dd", "", remark);
}

/** Scrolls to an element, opens what hides it, and gives it the keyboard. */
export function reveal(element, block = "center") {
  element.parentElement.closest("details")?.setAttribute("open", "");
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.scrollIntoView({ block });
  element.focus({ preventScroll: true });
}
