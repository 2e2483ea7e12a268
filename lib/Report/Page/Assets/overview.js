// The first view: the score, where to start, the widgets, and the score in parts.
/* exported overviewView */
"use strict";

function testsUsed() {
  const { length } = campaign.tests;
  const used = campaign.tests.filter(([, problem]) => !problem).length;
  if (length === 0) return "No test was run";
  if (used < length) return `${used.toLocaleString("en")} of ${counted(length, "test")} used`;
  return length === 1 ? "The only test was used" : `All ${counted(length, "test")} were used`;
}

function gateLine() {
  const count = campaign.mutants.filter(({ isNew }) => isNew).length;
  const text = `${count.toLocaleString("en")} ${count === 1 ? "miss is" : "misses are"} not in guimut.accepted`;
  const news = link({ view: "mutants", new: "1" }, newPill({ isNew: true }), text);
  return h("p", { id: "gate" }, count ? news : "No new miss: guimut.accepted lists them all");
}

function scoreBanner() {
  const counts = tally(campaign.mutants);
  const total = counts.caught + counts.missed;
  const parts = scoreParts(campaign.mutants);
  /** @param {string} tone @param {number} count @param {Route} route */
  const entry = (tone, count, route) =>
    count > 0 &&
    link(
      { view: "mutants", ...route },
      h("span", { class: `dot ${tone}` }),
      h("b", {}, count.toLocaleString("en")),
      tone === "uncounted" ? "not counted" : tone.replace("-", " "),
    );
  const legend = [
    ...parts.map(([tone, count]) =>
      entry(
        tone,
        count,
        tone === "caught" ? { outcome: tone } : { outcome: "missed", label: tone },
      ),
    ),
    entry("error", counts.error, { outcome: "error" }),
    entry("uncounted", counts.uncounted, { outcome: "uncounted" }),
  ];
  const [low, high] = (campaign.interval ?? []).map((share) => percent(share, 1 - share));
  const scope = campaign.isOfChanges ? "that the changes can affect" : "in the GUI";
  const sentence = total
    ? `The tests catch ${counts.caught.toLocaleString("en")} of ${counted(total, "fault")} ${scope}`
    : "No mutant counts towards the score";
  const harmless = counts.tolerated + counts.brittle;
  return h(
    "section",
    { class: "banner" },
    h("p", { class: "figure", id: "score" }, percent(counts.caught, counts.missed)),
    h(
      "div",
      { class: "verdicts" },
      h("h1", {}, sentence),
      meter(parts),
      h(
        "p",
        { class: "legend" },
        legend,
        h("span", { id: "tests" }, testsUsed()),
        low && h("span", {}, `A sample: 95% interval ${low} to ${high}`),
      ),
      campaign.isGated && gateLine(),
    ),
    harmless > 0 &&
      h(
        "div",
        { class: "robustness" },
        h("p", { class: "figure" }, percent(counts.tolerated, counts.brittle)),
        link(
          { view: "mutants", outcome: counts.brittle ? "brittle" : "tolerated" },
          h("b", {}, "Robustness: "),
          `the tests tolerate ${counts.tolerated.toLocaleString("en")} of ${counted(harmless, "harmless change")}`,
        ),
      ),
  );
}

/** @param {string} title @param {[string, string][]} notes */
function notesCard(title, notes) {
  const list = h("dl", { class: "rows scroller" });
  const ontoggle = () =>
    fill(
      list,
      notes.flatMap(([what, why]) => [h("dt", {}, what), h("dd", {}, why)]),
    );
  return (
    notes.length > 0 &&
    h("details", { class: "card notes", ontoggle }, h("summary", {}, title), list)
  );
}

function breakdownColumns() {
  const unused = campaign.tests.filter(([, problem]) => problem);
  /** @param {string} operator */
  const control = (operator) =>
    link({ view: "mutants", operator }, h("code", {}, operator), campaign.operators[operator].name);
  return h(
    "div",
    { class: "columns" },
    breakdownCard("By operator", "operator", { control }),
    h(
      "div",
      { class: "stack" },
      breakdownCard("By window", "window"),
      breakdownCard("By file", "file"),
      breakdownCard("Harmless changes tolerated", "operator", { control, isHarmless: true }),
      notesCard(`${counted(unused.length, "test")} left out`, unused),
      notesCard(`${counted(campaign.skipped.length, "site")} skipped`, campaign.skipped),
    ),
  );
}

/** @returns {View} */
function overviewView() {
  const findings = findingsSpread();
  const widgets = widgetsSpread();
  const kept = notice();
  const parts = [scoreBanner(), kept, findings.element, widgets.element, breakdownColumns()];
  const element = h("div", { class: "overview" }, parts);
  /** @type {Route} */
  let shown = {};
  let changed = findings;
  /** @param {Route} route */
  function show(route) {
    const chips = filterChips(
      route,
      FILTER_NAMES.filter((name) => name !== "widget"),
    );
    kept.hidden = chips.length === 0;
    fill(kept, "The overview is of all mutants. The other views keep:", chips);
    findings.show(route);
    widgets.show(route);
    const isOtherChoice = route.finding !== shown.finding || route.id !== shown.id;
    const isOtherWidget = route.widget !== shown.widget;
    changed = isOtherWidget && !isOtherChoice ? widgets : findings;
    if (isOtherWidget || isOtherChoice) changed.element.scrollIntoView({ block: "nearest" });
    // The widget's findings are far from here, so the focus comes along.
    if (isOtherChoice && widgets.element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (findings.focusTarget())?.focus({ preventScroll: true });
    }
    shown = route;
  }
  return { element, show, focusTarget: () => changed.focusTarget() };
}
