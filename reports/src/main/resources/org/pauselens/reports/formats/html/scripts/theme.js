// Light or dark: the reader's choice, which is remembered, else the system's. Paper is always light.
import { add } from "./dom.js";

const THEME_KEY = "pauselens-theme";
const root = document.documentElement;
const colours = new Map();
const repaints = [];

// A canvas cannot read the style sheet's variables, so an element resolves them.
const probe = add(document.body, "span");
probe.hidden = true;

export function colour(name, opacity = 1) {
  if (!colours.has(name)) {
    probe.style.color = `var(--${name})`;
    colours.set(
      name,
      getComputedStyle(probe)
        .color.match(/[\d.]+/g)
        .slice(0, 3)
        .join(", "),
    );
  }
  return `rgba(${colours.get(name)}, ${opacity})`;
}

export function onThemeChange(repaint) {
  repaints.push(repaint);
}

function applyTheme(theme) {
  if (theme) root.dataset.theme = theme;
  else delete root.dataset.theme;
  colours.clear();
  repaints.forEach((repaint) => repaint());
}

/** A browser may deny a file its storage. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function startTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(THEME_KEY));
  const toggle = document.getElementById("theme");
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    chosen = (chosen ? chosen === "dark" : systemIsDark.matches) ? "light" : "dark";
    withStorage((storage) => storage.setItem(THEME_KEY, chosen));
    applyTheme(chosen);
  });
  systemIsDark.addEventListener("change", () => applyTheme(root.dataset.theme));
  let openedForPrint = [];
  addEventListener("beforeprint", () => {
    openedForPrint = [...document.querySelectorAll(".finding details:not([open])")];
    openedForPrint.forEach((details) => (details.open = true));
    applyTheme("light");
  });
  addEventListener("afterprint", () => {
    openedForPrint.forEach((details) => (details.open = false));
    applyTheme(chosen);
  });
  applyTheme(chosen);
}
