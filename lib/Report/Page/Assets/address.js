// What the address holds: the view, the filters, and the chosen finding or mutant.
/* exported FILTER_NAMES, currentRoute, navigate, visit, remember, link, filtersOf, hasFilters,
   filterMutants, choiceOf, unknownFilter, addressOf */
"use strict";

/** The value that each filter compares. @type {Record<string, (mutant: Mutant) => string>} */
const FACETS = {
  outcome: (mutant) => mutant.outcome,
  new: (mutant) => (mutant.isNew ? "1" : ""),
  label: (mutant) => mutant.label,
  operator: (mutant) => mutant.operator,
  window: windowNameOf,
  widget: (mutant) => widgetOf(mutant).key,
  file: (mutant) => campaign.files[mutant.file],
};
const FILTER_NAMES = ["q", ...Object.keys(FACETS)];

/** A window or a widget may be given by its path in the traces, and a verdict as in JSON. */
function currentRoute() {
  /** @type {Route} */
  const route = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { widget, window, label } = route;
  if (widget && !widgetsByKey.has(widget)) {
    const there = campaign.widgets.filter((it) => it.mutants.length && it.paths.includes(widget));
    route.widget = there.sort((a, b) => a.paths.length - b.paths.length)[0]?.key ?? widget;
  }
  if (window && !campaign.windows.some(({ name }) => name === window)) {
    route.window = campaign.windows.find(({ paths }) => paths.includes(window))?.name ?? window;
  }
  if (label === "killed") route.label = "caught";
  return route;
}

/** @param {Route} route */
function addressOf(route) {
  const set = Object.entries(route).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(set)}`;
}

/** Changes the address alone, for when the reader comes back to it. @param {Route} changes */
const remember = (changes) =>
  history.replaceState(null, "", addressOf({ ...currentRoute(), ...changes }));

/** Changes the view in place, with no new entry in the history. @param {Route} changes */
function navigate(changes) {
  remember(changes);
  dispatchEvent(new Event("hashchange"));
}

/** Changes the view so that Back undoes it. @param {Route} changes */
function visit(changes) {
  const address = addressOf({ ...currentRoute(), ...changes });
  if (address !== location.hash) history.pushState(null, "", address);
  navigate({});
}

/** @param {Route} route @param {...(Child | Child[])} children */
const link = (route, ...children) => h("a", { href: addressOf(route) }, ...children);

/** @param {Route} route @returns {Route} */
const filtersOf = (route) => Object.fromEntries(FILTER_NAMES.map((name) => [name, route[name]]));
/** @param {Route} route */
const hasFilters = (route) => FILTER_NAMES.some((name) => route[name]);

/** @param {Mutant} mutant */
function haystackOf(mutant) {
  const { id, label, description, cause, operator } = mutant;
  const { key, paths } = widgetOf(mutant);
  const finding = findingOf(mutant);
  const words = [id, label, description, cause, campaign.operators[operator].name, key, ...paths];
  return [...words, locationOf(mutant), finding?.id, finding?.title].join("\n").toLowerCase();
}

/** @param {Route} route */
function filterMutants(route, mutants = campaign.mutants) {
  const words = (route.q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const facets = Object.entries(FACETS).filter(([name]) => route[name]);
  return mutants.filter(
    (mutant) =>
      facets.every(([name, valueOf]) => valueOf(mutant) === route[name]) &&
      words.every((word) => (mutant.haystack ??= haystackOf(mutant)).includes(word)),
  );
}

/** @param {string} kind @param {string} name */
const absence = (kind, name) => `This campaign has no ${kind} “${name}”.`;

/** A sentence, if a filter names what the campaign lacks. @param {Route} route */
function unknownFilter(route) {
  const name = ["operator", "window", "widget", "file"].find(
    (each) => route[each] && !campaign.mutants.some((it) => FACETS[each](it) === route[each]),
  );
  return name && absence(name, route[name] ?? "");
}

/**
 * The mutant that the address names, or else the first of its finding that passes the filters.
 * @param {Route} route
 * @returns {{ mutant?: Mutant, problem?: string }}
 */
function choiceOf(route) {
  if (route.id) {
    const mutant = campaign.mutants.find(({ id }) => id === route.id);
    return mutant ? { mutant } : { problem: absence("mutant", route.id) };
  }
  if (!route.finding) return {};
  const finding = campaign.findings.find(({ id }) => id === route.finding);
  if (!finding) return { problem: absence("finding", route.finding) };
  return { mutant: filterMutants(route, finding.mutants)[0] };
}
