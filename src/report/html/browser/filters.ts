/** For each filter's name, the values that select a diff. */
type Facets = Record<string, string[] | undefined>;

/** Hides the diffs that the form does not select. */
export function setUpFilters(form: HTMLFormElement, diffs: HTMLDetailsElement[]) {
  const search = form.querySelector("input");
  const selects = [...form.querySelectorAll("select")];
  const [counter, unfold, none] = ["shown", "unfold", "no-diffs"].map((id) => document.getElementById(id));
  const items = diffs.map((diff) => ({
    diff,
    facets: JSON.parse(diff.dataset.facets ?? "{}") as Facets,
    text: `${diff.textContent} ${diff.dataset.fields ?? ""}`.toLowerCase(),
  }));
  const shown = () => diffs.filter(({ hidden }) => !hidden);
  const isAllOpen = () => shown().length > 0 && shown().every(({ open }) => open);

  function apply(): void {
    const words = search?.value.toLowerCase().split(/\s+/) ?? [];
    const chosen = selects.filter(({ value }) => value !== "");
    for (const { diff, facets, text } of items) {
      const matches = chosen.every(({ name, value }) => facets[name]?.includes(value));
      diff.hidden = !matches || !words.every((word) => text.includes(word));
    }
    if (counter) counter.textContent = `${shown().length} of ${diffs.length}`;
    if (none) none.hidden = shown().length > 0;
    if (unfold) unfold.textContent = isAllOpen() ? "Fold all" : "Unfold all";
  }

  function clear(): void {
    for (const control of search ? [search, ...selects] : selects) control.value = "";
    apply();
  }

  /** A unit that renders no changed object is not among the choices, so it is searched for. */
  function showUnit(unit: string): void {
    clear();
    const select = selects.find(({ name }) => name === "unit");
    const control =
      select && !select.hidden && [...select.options].some(({ value }) => value === unit) ? select : search;
    if (control) control.value = unit;
    apply();
  }

  form.addEventListener("input", apply);
  form.addEventListener("reset", clear);
  form.addEventListener("submit", (event) => event.preventDefault());
  search?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    shown()[0]?.querySelector("summary")?.focus();
  });
  unfold?.addEventListener("click", () => {
    const open = !isAllOpen();
    for (const diff of shown()) diff.open = open;
    apply();
  });
  apply();
  return { clear, showUnit };
}
