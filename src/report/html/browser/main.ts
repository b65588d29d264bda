// The page can be read without this script, which adds the filters, the side-by-side view and the keys.
import { setUpFilters } from "./filters.js";
import { layOutSideBySide } from "./side-by-side.js";

const root = document.documentElement;
const diffs = [...document.querySelectorAll<HTMLDetailsElement>("details.diff")];
const form = document.querySelector<HTMLFormElement>("#filters");
const filters = form ? setUpFilters(form, diffs) : undefined;

root.classList.add("with-script");

// Only a diff that is open and near the window is laid out, so that unfolding a thousand costs no more than ten.
const nearby = new IntersectionObserver(
  (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && layOutSideBySide(target)),
  { rootMargin: "800px" },
);
for (const diff of diffs) {
  diff.addEventListener("toggle", () => (diff.open ? nearby.observe(diff) : nearby.unobserve(diff)));
  if (diff.open) nearby.observe(diff);
}

/** Shows what a link points at, even if it is folded or filtered out. */
function reveal(hash: string): void {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.hidden) filters?.clear();
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  target.scrollIntoView();
}

function switchTheme(): void {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

/** Where the clipboard is closed to the page, the text is left selected. */
async function copy(button: Element): Promise<void> {
  const text = button.previousElementSibling;
  if (!text) return;
  getSelection()?.selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected";
  }
}

function moveFocus(step: 1 | -1): void {
  const shown = diffs.filter(({ hidden }) => !hidden);
  const at = shown.findIndex((diff) => diff.contains(document.activeElement));
  shown[at < 0 ? 0 : at + step]?.querySelector("summary")?.focus();
}

document.addEventListener("click", ({ target }) => {
  const control = target instanceof Element ? target.closest<HTMLElement>("a, button") : null;
  if (!control) return;
  const href = control.getAttribute("href");
  if (control.dataset.unit !== undefined) filters?.showUnit(control.dataset.unit);
  if (href?.startsWith("#")) reveal(href);
  if (control.id === "theme") switchTheme();
  if (control.dataset.copy !== undefined) void copy(control);
});

const KEYS = new Map([
  ["/", () => form?.querySelector("input")?.focus()],
  ["j", () => moveFocus(1)],
  ["k", () => moveFocus(-1)],
]);

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  const act = KEYS.get(event.key);
  if (!act || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
});

reveal(location.hash);
