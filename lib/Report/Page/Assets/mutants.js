// All mutants: filters, a list, and the chosen one in full.
/* exported mutantsView */
"use strict";

const PAGE_LENGTH = 100;
const FILTER_NAMES = ["q", "outcome", "label", "operator", "file", "window", "widget"];

function filterBar() {
  const counts = tally(campaign.mutants);
  const present = [...new Set(OUTCOMES)].filter((outcome) => counts[outcome] > 0);
  const tabs = ["", ...present].map((outcome) =>
    h(
      "button",
      { value: outcome, onclick: () => navigate({ outcome, label: "", id: "" }) },
      outcome === "uncounted" ? "not counted" : outcome || "all",
      h("small", {}, (outcome ? counts[outcome] : campaign.mutants.length).toLocaleString("en")),
    ),
  );
  /** @param {string} name @param {string} noun @param {string[]} values */
  function facet(name, noun, values) {
    /** @type {[string, string][]} */
    const choices = [...values].sort().map((value) => [value, value]);
    const select = picker(noun, [["", `Any ${noun.toLowerCase()}`], ...choices], (value) =>
      navigate({ [name]: value, id: "" }),
    );
    select.name = name;
    return select;
  }
  const selects = [
    facet("label", "Verdict", [...new Set(campaign.mutants.map(({ label }) => label))]),
    facet("operator", "Operator", Object.keys(campaign.operators)),
    facet(
      "window",
      "Window",
      campaign.windows.map(({ name }) => name),
    ),
    facet("file", "File", campaign.files),
  ];
  const cleared = Object.fromEntries(FILTER_NAMES.map((name) => [name, ""]));
  const reset = h("button", { class: "plain", onclick: () => navigate(cleared) });
  const status = h("span", { class: "quiet", id: "count", role: "status" });
  const tabGroup = h("div", { class: "tabs", role: "group", "aria-label": "Outcome" }, tabs);
  return {
    element: h("div", { class: "filters" }, tabGroup, selects, reset, status),
    /** @param {Route} route @param {number} count */
    show(route, count) {
      for (const tab of tabs)
        tab.setAttribute("aria-pressed", String(tab.value === (route.outcome ?? "")));
      for (const select of selects) select.value = route[select.name] ?? "";
      reset.hidden = !FILTER_NAMES.some((name) => route[name]);
      fill(reset, route.widget ? `On ${shortName(route.widget)}: clear` : "Clear");
      fill(status, counted(count, "mutant"));
    },
  };
}

/** @param {Mutant} mutant */
function mutantRow(mutant) {
  return h(
    "button",
    {
      class: "row",
      "data-id": mutant.id,
      tabindex: -1,
      onclick: () => navigate({ id: mutant.id }),
    },
    verdictDot(mutant),
    h("span", { class: "what" }, mutant.description),
    h("code", {}, mutant.operator),
    h("small", {}, mutant.cause),
  );
}

/** The first of the mutants that have one cause, with the rest folded below it. @param {Mutant[]} group */
function groupItem([first, ...rest]) {
  if (rest.length === 0) return h("li", {}, mutantRow(first));
  const folded = h("div");
  const ontoggle = () => folded.childElementCount || fill(folded, rest.map(mutantRow));
  const summary = h("summary", { tabindex: -1 }, `${rest.length} more with the same cause`);
  return h("li", {}, mutantRow(first), h("details", { ontoggle }, summary, folded));
}

/** Adds rows as the reader scrolls, so that a campaign of any size opens at once. */
function mutantList() {
  const items = h("ul");
  const end = h("div", { class: "end" });
  const element = h("nav", { class: "card list", "aria-label": "Mutants" }, items, end);
  /** @type {Mutant[][]} */
  let groups = [];
  let listed = 0;
  function extend() {
    for (const last = Math.min(groups.length, listed + PAGE_LENGTH); listed < last; listed++) {
      const { section } = groups[listed][0];
      if (section !== groups[listed - 1]?.[0].section) {
        items.append(h("li", { class: "section" }, campaign.sections[section]));
      }
      items.append(groupItem(groups[listed]));
    }
  }
  const nearEnd = new IntersectionObserver(
    (seen) => seen.some((each) => each.isIntersecting) && extend(),
    {
      root: element,
      rootMargin: "600px",
    },
  );
  nearEnd.observe(end);
  return {
    element,
    /** @param {Mutant[]} mutants */
    reset(mutants) {
      groups = [...groupBy(mutants, (mutant) => [mutant.leader]).values()];
      listed = 0;
      fill(items);
      element.scrollTop = 0;
      extend();
    },
    /** Marks the chosen row, which is the list's one stop for the Tab key. @param {string} id */
    choose(id) {
      const at = groups.findIndex((group) => group.some((mutant) => mutant.id === id));
      while (listed <= at) extend();
      const rows = [...items.querySelectorAll(".row")];
      // A folded mutant has no row, so its leader's stands for it.
      const chosen = [id, groups[at]?.[0].id]
        .map((wanted) => rows.find((row) => row.getAttribute("data-id") === wanted))
        .find(Boolean);
      for (const row of rows) {
        row.setAttribute("tabindex", row === (chosen ?? rows[0]) ? "0" : "-1");
        row.setAttribute("aria-current", String(row === chosen));
      }
      chosen?.scrollIntoView({ block: "nearest" });
    },
    /** @param {number} stride */
    move(stride) {
      const rows = [...items.querySelectorAll("button")].filter(
        (row) => !row.closest("details:not([open])"),
      );
      const next = rows[rows.findIndex((row) => row.ariaCurrent === "true") + stride];
      next?.click();
      next?.focus();
    },
    /** @param {boolean} open */
    unfold(open) {
      const item = items.querySelector("[aria-current=true]")?.closest("li");
      item?.querySelector("details")?.toggleAttribute("open", open);
      if (!open) item?.querySelector("button")?.click();
      if (!open) item?.querySelector("button")?.focus();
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

  /** @type {string | undefined} */
  let shownFilter;
  /** @type {Mutant[]} */
  let matches = [];
  /** @param {Route} route */
  function show(route) {
    const filter = JSON.stringify(FILTER_NAMES.map((name) => route[name]));
    if (filter !== shownFilter) {
      matches = filterMutants(route);
      list.reset(matches);
      shownFilter = filter;
    }
    filters.show(route, matches.length);
    const chosen = campaign.mutants.find(({ id }) => id === route.id) ?? matches[0];
    fill(pane, chosen ? mutantDetail(chosen) : h("p", { class: "absent" }, "No mutant fits."));
    pane.scrollTop = 0;
    list.choose(chosen?.id);
  }
  return { element, show };
}

/** @param {KeyboardEvent} event */
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;
