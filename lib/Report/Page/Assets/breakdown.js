// The score in parts. Each mutant is in one row of a table, so each table adds up to the score.
/* exported breakdownCard, mostMissedFirst, worstFirst */
"use strict";

/** @typedef {{ key: string, mutants: Mutant[], right: number, wrong: number }} Share */

/** @param {Share} a @param {Share} b */
const mostMissedFirst = (a, b) => b.wrong - a.wrong || (a.key < b.key ? -1 : 1);
/** @param {Share} a @param {Share} b */
const worstFirst = (a, b) => a.right * b.wrong - b.right * a.wrong || mostMissedFirst(a, b);

/** @param {Child} name @param {Omit<Share, "key">} share @param {boolean} isHarmless */
function shareRow(name, { mutants, right, wrong }, isHarmless) {
  return h(
    "tr",
    {},
    h("td", {}, name),
    h("td", {}, meter(scoreParts(mutants, isHarmless))),
    h("td", { class: "number quiet" }, `${right}/${right + wrong}`),
    h("td", { class: "number" }, percent(right, wrong, 0)),
  );
}

/**
 * @param {string} title
 * @param {string} facet the name of its filter
 * @param {object} options
 * @param {(key: string) => HTMLElement} [options.control] a link or a button with a row's name
 * @param {(a: Share, b: Share) => number} [options.order]
 * @param {boolean} [options.isHarmless] it shows robustness, and not the score
 */
function breakdownCard(title, facet, options = {}) {
  const { order = mostMissedFirst, isHarmless = false } = options;
  const { control = (key) => link({ view: "mutants", [facet]: key }, key) } = options;
  const shares = [...groupBy(campaign.mutants, FACETS[facet])].flatMap(([key, mutants]) => {
    const { caught, missed, tolerated, brittle } = tally(mutants);
    const [right, wrong] = isHarmless ? [tolerated, brittle] : [caught, missed];
    return right + wrong > 0 ? [{ key, mutants, right, wrong }] : [];
  });
  if (shares.length === 0) return null;
  const rows = shares.sort(order).map((share, at) => {
    const name = control(share.key);
    name.tabIndex = at === 0 ? 0 : -1;
    name.title = share.key;
    return shareRow(name, share, isHarmless);
  });
  const total = {
    mutants: campaign.mutants,
    right: shares.reduce((sum, { right }) => sum + right, 0),
    wrong: shares.reduce((sum, { wrong }) => sum + wrong, 0),
  };
  const foot = rows.length > 1 && h("tfoot", {}, shareRow("Total", total, isHarmless));
  const table = h("table", { "aria-label": title }, h("tbody", {}, rows), foot);
  arrowKeys(table, "a, button");
  const note = order === worstFirst ? "Worst first" : !isHarmless && "Most missed first";
  return h(
    "section",
    { class: "card breakdown", id: isHarmless ? "harmless" : `by-${facet}` },
    h("header", {}, h("h2", {}, title), rows.length > 1 && h("span", { class: "quiet" }, note)),
    h("div", { class: "rows scroller" }, table),
  );
}
