// All mutants: a list that is folded by finding, and the chosen one in full.
/* exported mutantsView */
"use strict";

/** @type {Record<string, string>} */
const HEADINGS = {
  brittle: "Brittle tests",
  error: "Errors",
  caught: "Caught",
  tolerated: "Harmless, and tolerated",
  uncounted: "Not counted",
};

/** @param {Mutant} mutant */
function headingOf(mutant) {
  const finding = findingOf(mutant);
  if (!finding) return HEADINGS[mutant.outcome];
  if (finding.isNew) return "Findings with new misses";
  return finding.isCosmetic ? "Missed: appearance" : "Missed: function";
}

/** @param {Mutant} mutant */
function mutantRow(mutant) {
  return h(
    "button",
    {
      class: "row",
      "data-id": mutant.id,
      tabindex: -1,
      onclick: () => navigate({ id: mutant.id, finding: "" }),
    },
    verdictDot(mutant),
    h("span", { class: "what" }, newPill(mutant), mutant.description),
    h("code", {}, mutant.operator),
    h("small", {}, mutant.cause),
  );
}

/** A finding's first mutant, with the rest folded below it; or a mutant that is in none. @param {Mutant[]} group */
function groupItem([first, ...rest]) {
  const finding = findingOf(first);
  const folded = h("div");
  const addRows = () => folded.childElementCount || fill(folded, rest.map(mutantRow));
  const summary = h("summary", { tabindex: -1 }, `${rest.length} more in this finding`);
  const details = h("details", { ontoggle: addRows }, summary, folded);
  const title = finding && h("p", { class: "title" }, finding.title);
  return {
    element: h("li", {}, title, mutantRow(first), rest.length > 0 && details),
    /** @param {boolean} open */
    unfold(open) {
      if (open) addRows();
      details.open = open;
    },
  };
}

function mutantList() {
  const element = h("nav", { class: "card list", "aria-label": "Mutants" });
  /** @type {Mutant[][]} */
  let groups = [];
  /** @type {ReturnType<typeof groupItem>[]} */
  let items = [];
  let chosenGroup = -1;
  const list = lazyList(element, (at) => {
    const heading = headingOf(groups[at][0]);
    const isFirst = at === 0 || heading !== headingOf(groups[at - 1][0]);
    items[at] = groupItem(groups[at]);
    return [isFirst && h("li", { class: "section" }, heading), items[at].element];
  });
  /** @param {HTMLElement | null | undefined} row */
  function pick(row) {
    row?.click();
    row?.focus();
  }
  return {
    element,
    /** @param {Mutant[]} mutants */
    reset(mutants) {
      groups = [...groupBy(mutants, (mutant) => findingOf(mutant) ?? mutant).values()];
      items = [];
      list.reset(groups.length);
    },
    /** Marks the mutant's row, and unfolds it. @param {Mutant | undefined} mutant @param {boolean} unfolds even if it is its finding's first */
    choose(mutant, unfolds) {
      chosenGroup = mutant ? groups.findIndex((group) => group.includes(mutant)) : -1;
      list.reach(chosenGroup);
      const item = chosenGroup < 0 ? undefined : items[chosenGroup];
      if (item && (unfolds || groups[chosenGroup][0] !== mutant)) item.unfold(true);
      const rows = [...(item?.element.querySelectorAll("button") ?? [])];
      const row = rows.find((each) => each.dataset.id === mutant?.id);
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      row?.setAttribute("aria-current", "true");
      tabStop(element, row ?? element.querySelector(".row"));
      if (row === rows[0]) keepInView(element, item?.element);
      keepInView(element, row);
    },
    /** @param {number} stride */
    move(stride) {
      const rows = [...element.querySelectorAll("button")].filter(
        (row) => row.ariaCurrent || !row.closest("details:not([open])"),
      );
      pick(rows[rows.findIndex((row) => row.ariaCurrent) + stride]);
    },
    /** @param {boolean} open */
    unfold(open) {
      if (chosenGroup < 0) return;
      if (!open) pick(items[chosenGroup].element.querySelector("button"));
      items[chosenGroup].unfold(open);
    },
  };
}

/** @returns {View} */
function mutantsView() {
  const filters = filterBar();
  const list = mutantList();
  const pane = h("div", { class: "card pane", id: "detail", tabindex: 0 });
  const element = h("div", { class: "workbench" }, filters.element, list.element, pane);
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowDown: () => list.move(1),
    ArrowUp: () => list.move(-1),
    ArrowRight: () => list.unfold(true),
    ArrowLeft: () => list.unfold(false),
    j: () => list.move(1),
    k: () => list.move(-1),
  };
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const isOwn = event.key.startsWith("Arrow")
      ? list.element.contains(target) || target === document.body
      : !target.matches("input, select");
    if (!element.isConnected || !isOwn || !keys[event.key] || hasModifier(event)) return;
    event.preventDefault();
    keys[event.key]();
  });

  let shownFilters = "";
  /** @type {Mutant[]} */
  let matches = [];
  /** @param {Route} route */
  function show(route) {
    if (JSON.stringify(filtersOf(route)) !== shownFilters) {
      matches = filters.show(route);
      list.reset(matches);
      shownFilters = JSON.stringify(filtersOf(route));
    }
    const { problem, mutant = problem ? undefined : matches[0] } = choiceOf(route);
    if (mutant) {
      const isLeftOut = !matches.includes(mutant);
      const note = isLeftOut && notice("The filters leave this mutant out of the list.");
      fill(pane, note, mutantDetail(mutant, route));
    } else {
      fill(pane, absent(problem ?? unknownFilter(route) ?? "No mutant fits."));
    }
    pane.scrollTop = 0;
    list.choose(mutant, Boolean(route.finding));
    if (route.id) pane.scrollIntoView({ block: "nearest" });
  }
  return { element, show, focusTarget: () => list.element.querySelector("[tabindex='0']") ?? pane };
}
