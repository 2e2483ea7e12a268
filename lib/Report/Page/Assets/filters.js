// The filters, which hold from one view to the next.
/* exported filterBar, filterChips */
"use strict";

/** @type {Record<string, string>} */
const FILTER_TITLES = {
  q: "Search",
  outcome: "Outcome",
  new: "New misses",
  label: "Verdict",
  operator: "Operator",
  window: "Window",
  widget: "Widget",
  file: "File",
};

/** A mutant that was chosen under other filters may not pass these. @param {Route} changes */
const setFilters = (changes) => navigate({ ...changes, id: "", finding: "" });

/** A button for each of the filters that is set, which takes it off. @param {Route} route @param {string[]} names */
function filterChips(route, names) {
  return names.flatMap((name) => {
    if (!route[name]) return [];
    const text = FILTER_TITLES[name] + (name === "new" ? "" : `: ${route[name]}`);
    const onclick = () => navigate({ [name]: "" });
    return h("button", { class: "chip", "aria-label": `${text}, take off`, onclick }, text);
  });
}

function filterBar() {
  const counts = tally(campaign.mutants);
  const tabs = ["", ...OUTCOMES.filter((outcome) => counts[outcome] > 0)].map((outcome) =>
    h("button", { value: outcome, onclick: () => setFilters({ outcome }) }),
  );
  const onlyNew = h("button", {
    id: "only-new",
    onclick: () => setFilters({ new: currentRoute().new ? "" : "1" }),
  });
  const selects = ["label", "operator", "window", "file"].map((name) => {
    const title = FILTER_TITLES[name];
    /** @type {[string, string][]} */
    const choices = [...new Set(campaign.mutants.map(FACETS[name]))].sort().map((it) => [it, it]);
    const select = picker(title, [["", `Any ${title.toLowerCase()}`], ...choices], (value) =>
      setFilters({ [name]: value }),
    );
    select.name = name;
    return select;
  });
  const chips = h("span", { class: "set" });
  const reset = h("button", { class: "plain", onclick: () => navigate(filtersOf({})) }, "Clear");
  const status = h("span", { class: "quiet", id: "count", role: "status" });
  const element = h(
    "div",
    { class: "filters" },
    h("div", { class: "tabs", role: "group", "aria-label": "Outcome" }, tabs),
    campaign.isGated && h("div", { class: "tabs" }, onlyNew),
    selects,
    chips,
    reset,
    status,
  );

  /** @param {HTMLElement} tab @param {string} text @param {number} count @param {boolean} isPressed */
  function showTab(tab, text, count, isPressed) {
    fill(tab, text, h("small", {}, count.toLocaleString("en")));
    tab.ariaPressed = String(isPressed);
  }
  return {
    element,
    /** Gives the mutants that pass. A tab counts those that choosing it would list. @param {Route} route */
    show(route) {
      const ofAnyOutcome = filterMutants({ ...route, outcome: "" });
      const matches = filterMutants({ outcome: route.outcome }, ofAnyOutcome);
      const byOutcome = tally(ofAnyOutcome);
      for (const tab of tabs) {
        const text = tab.value === "uncounted" ? "not counted" : tab.value || "all";
        const count = tab.value ? byOutcome[tab.value] : ofAnyOutcome.length;
        showTab(tab, text, count, tab.value === (route.outcome ?? ""));
      }
      showTab(onlyNew, "new", matches.filter(({ isNew }) => isNew).length, Boolean(route.new));
      for (const select of selects) select.value = route[select.name] ?? "";
      const withoutControl = [
        "widget",
        ...selects.filter((select) => select.selectedIndex < 0).map(({ name }) => name),
        ...(tabs.some((tab) => tab.ariaPressed === "true") ? [] : ["outcome"]),
        ...(campaign.isGated ? [] : ["new"]),
      ];
      fill(chips, filterChips(route, withoutControl));
      reset.hidden = !hasFilters(route);
      fill(status, counted(matches.length, "mutant"));
      return matches;
    },
  };
}
