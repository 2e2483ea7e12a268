// The first view: the score, the map of the windows, where to start, and the score in parts.
/* exported overviewView */
"use strict";

const MISSED_LABELS = ["survived", "not-exercised", "not-covered"];

/** @param {Mutant[]} mutants @returns {[string, number][]} */
function scoreParts(mutants, isHarmless = false) {
  const byTone = groupBy(mutants, (mutant) => [toneOf(mutant)]);
  const tones = isHarmless ? ["tolerated", "brittle"] : ["caught", ...MISSED_LABELS];
  return tones.map((tone) => [tone, byTone.get(tone)?.length ?? 0]);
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
      tone.replace("-", " "),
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
  ];
  const [low, high] = (campaign.interval ?? []).map((share) => percent(share, 1 - share));
  const sentence = total
    ? `The tests catch ${counts.caught.toLocaleString("en")} of ${counted(total, "fault")} in the GUI`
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
      h("p", { class: "legend" }, legend, low && `A sample: 95% interval ${low} to ${high}`),
    ),
    harmless > 0 &&
      h(
        "div",
        { class: "robustness" },
        h("p", { class: "figure" }, percent(counts.tolerated, counts.brittle)),
        link(
          { view: "mutants", outcome: counts.brittle ? "brittle" : "tolerated" },
          h("b", {}, "Robustness: "),
          `the tests tolerate ${counts.tolerated} of ${counted(harmless, "harmless change")}`,
        ),
      ),
  );
}

/** Pages through the missed mutants, of all widgets or of one. */
function focusCard() {
  const title = h("h2");
  const position = h("span", { class: "quiet", "aria-live": "polite" });
  const body = h("div");
  /** @type {Mutant[]} */
  let queue = [];
  let at = 0;
  /** @param {number} next */
  function turnTo(next) {
    at = (next + queue.length) % queue.length;
    fill(position, queue.length > 0 && `${at + 1} of ${queue.length.toLocaleString("en")}`);
    fill(
      body,
      queue.length ? mutantBrief(queue[at]) : h("p", { class: "absent" }, "Nothing is missed."),
    );
  }
  /** @param {number | undefined} path */
  function focusOn(path) {
    const widget = path === undefined ? undefined : campaign.paths[path];
    const missed = filterMutants({ outcome: "missed", widget });
    queue = widget ? missed : missed.filter((mutant) => mutant.leader === mutant.index);
    const all =
      widget && link({ view: "mutants", widget }, widgetName(path ?? 0, filterMutants({ widget })));
    fill(title, all ? ["Missed on ", all] : "Start here");
    turnTo(0);
  }
  focusOn(undefined);
  /** @param {string} label @param {string} arrow @param {number} stride */
  const pager = (label, arrow, stride) =>
    h("button", { class: "round", "aria-label": label, onclick: () => turnTo(at + stride) }, arrow);
  const pagers = queue.length > 0 && [pager("Previous", "←", -1), pager("Next", "→", 1)];
  const header = h("header", {}, title, position, pagers);
  return { element: h("section", { class: "card", id: "focus" }, header, body), focusOn };
}

/**
 * @param {string} title
 * @param {string} facet the name of its filter
 * @param {Map<string, Mutant[]>} groups
 * @param {(key: string) => Child | Child[]} nameOf
 * @param {boolean} isHarmless it shows robustness, and not the score
 */
function breakdownCard(title, facet, groups, nameOf, isHarmless = false) {
  const scored = [...groups].flatMap(([key, mutants]) => {
    const { caught, missed, tolerated, brittle } = tally(mutants);
    const [right, wrong] = isHarmless ? [tolerated, brittle] : [caught, missed];
    return right + wrong > 0 ? [{ key, mutants, right, wrong }] : [];
  });
  scored.sort((a, b) => b.wrong - a.wrong || a.key.localeCompare(b.key));
  const rows = scored.map(({ key, mutants, right, wrong }) =>
    h(
      "tr",
      {},
      h("td", {}, link({ view: "mutants", [facet]: key }, nameOf(key))),
      h("td", {}, meter(scoreParts(mutants, isHarmless))),
      h("td", { class: "number quiet" }, `${right}/${right + wrong}`),
      h("td", { class: "number" }, percent(right, wrong, 0)),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "card breakdown" },
      h("header", {}, h("h2", {}, title)),
      h("div", { class: "rows" }, h("table", {}, h("tbody", {}, rows))),
    )
  );
}

/** @param {string} title @param {[string, string][]} notes */
function notesCard(title, notes) {
  const list = h("dl", { class: "rows" });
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

/** @returns {View} */
function overviewView() {
  const focus = focusCard();
  const map = mapCard((path) => {
    focus.focusOn(path);
    for (const button of map?.querySelectorAll(".guard") ?? []) {
      button.setAttribute(
        "aria-pressed",
        String(button.getAttribute("data-path") === String(path)),
      );
    }
  });
  const { mutants, operators, files, skipped } = campaign;
  const unused = campaign.tests.filter(([, problem]) => problem);
  const byOperator = groupBy(mutants, (mutant) => [mutant.operator]);
  /** @param {string} key */
  const operatorName = (key) => [h("code", {}, key), operators[key].name];
  const byFile = groupBy(mutants, (mutant) => [files[mutant.file]]);
  const element = h(
    "div",
    { class: "overview" },
    scoreBanner(),
    h("div", { class: map ? "spread" : "" }, map, focus.element),
    h(
      "div",
      { class: "columns" },
      breakdownCard("By operator", "operator", byOperator, operatorName),
      h(
        "div",
        { class: "stack" },
        breakdownCard("By window", "window", groupBy(mutants, windowsOf), (name) => name),
        breakdownCard("By file", "file", byFile, (name) => name),
        breakdownCard("Harmless changes tolerated", "operator", byOperator, operatorName, true),
        notesCard(`${counted(unused.length, "test")} left out`, unused),
        notesCard(`${counted(skipped.length, "site")} skipped`, skipped),
      ),
    ),
  );
  return { element, show() {} };
}
