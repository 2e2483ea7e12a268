// Where to start: the findings, and a mutant of the chosen one.
/* exported findingsSpread */
"use strict";

/** @param {Finding} finding @param {number} at */
function findingRow(finding, at) {
  const onclick = () => visit({ finding: finding.id, id: "" });
  return h(
    "button",
    { class: "finding", "data-id": finding.id, tabindex: -1, onclick },
    h("span", { class: "rank" }, String(at + 1)),
    h("b", {}, newPill(finding), finding.title),
    h("small", {}, h("span", {}, finding.place), h("span", {}, finding.size)),
    h("span", { class: "advice" }, finding.advice),
  );
}

/** Pages through the mutants of one finding. */
function focusCard() {
  const title = h("h2");
  const position = h("span", { class: "quiet", "aria-live": "polite" });
  const body = h("div", { class: "scroller" });
  /** @type {Mutant | undefined} */
  let shown;
  /** @param {number} stride */
  function turn(stride) {
    const finding = shown && findingOf(shown);
    if (!shown || !finding) return;
    const next = finding.mutants.at(
      (finding.mutants.indexOf(shown) + stride) % finding.mutants.length,
    );
    navigate({ finding: finding.id, id: next?.id });
  }
  /** @param {string} label @param {string} arrow @param {number} stride */
  const pager = (label, arrow, stride) =>
    h("button", { class: "round", "aria-label": label, onclick: () => turn(stride) }, arrow);
  const pagers = [pager("Previous mutant", "←", -1), pager("Next mutant", "→", 1)];
  const header = h("header", {}, title, position, pagers);
  return {
    element: h("section", { class: "card", id: "focus" }, header, body),
    /** @param {Mutant | undefined} mutant @param {string | undefined} problem @param {Route} route */
    show(mutant, problem, route) {
      const finding = mutant && findingOf(mutant);
      const siblings = finding?.mutants ?? [];
      fill(title, finding?.title ?? "Not found");
      fill(position, mutant && `Mutant ${siblings.indexOf(mutant) + 1} of ${siblings.length}`);
      for (const button of pagers) button.hidden = siblings.length < 2;
      fill(body, mutant ? mutantBrief(mutant, route) : absent(problem ?? ""));
      if (mutant !== shown) body.scrollTop = 0;
      shown = mutant;
    },
  };
}

/** @returns {View} */
function findingsSpread() {
  const { findings } = campaign;
  const scroller = h("div", { class: "scroller" });
  /** @type {HTMLElement[]} */
  const rows = [];
  const list = lazyList(scroller, (at) => h("li", {}, (rows[at] = findingRow(findings[at], at))));
  list.reset(findings.length);
  arrowKeys(scroller, ".finding", (row) => navigate({ finding: row.dataset.id, id: "" }));
  const missed = counted(tally(campaign.mutants).missed, "missed mutant");
  const size = h("span", { class: "quiet", title: missed }, counted(findings.length, "finding"));
  const start = h(
    "section",
    { class: "card", id: "findings" },
    h("header", {}, h("h2", {}, "Start here"), size),
    findings.length ? scroller : absent("Nothing is missed."),
  );
  const focus = focusCard();
  const element = h("div", {}, start, focus.element);

  /** @param {Route} route */
  function show(route) {
    // The overview is of the whole campaign, so no filter hides a finding's first mutant.
    const { mutant: named, problem } = choiceOf({ id: route.id, finding: route.finding });
    const mutant = problem
      ? undefined
      : named && findingOf(named)
        ? named
        : findings[0]?.mutants[0];
    focus.element.hidden = !mutant && !problem;
    element.className = focus.element.hidden ? "" : "spread findings";
    focus.show(mutant, problem, route);
    const at = mutant?.finding ?? -1;
    list.reach(at);
    scroller.querySelector("[aria-current]")?.removeAttribute("aria-current");
    rows[at]?.setAttribute("aria-current", "true");
    tabStop(scroller, rows[at] ?? rows[0]);
    keepInView(scroller, rows[at]);
  }
  return { element, show, focusTarget: () => scroller.querySelector("[tabindex='0']") };
}
