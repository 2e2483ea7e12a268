// One mutant: what broke, and what to write.
/* exported mutantBrief, mutantDetail */
"use strict";

/** @param {string} caption @param {string} tone @param {Shot | undefined} shot @param {number} widest */
function shotFigure(caption, tone, shot, widest) {
  const picture = shot
    ? h(
        "div",
        { class: "picture", style: `width: ${(100 * shot.width) / widest}%` },
        h("img", {
          src: pictureAddress(shot),
          width: shot.width,
          height: shot.height,
          alt: `${caption}: the window`,
        }),
        shot.outlines.map((box) => h("span", { class: "outline", style: placeBox(box, shot) })),
      )
    : absent("No picture of this window");
  return h("figure", { class: tone }, h("figcaption", {}, caption), picture);
}

/** The two pictures keep one scale, so that a change of size shows. @param {Details} details */
function beforeAndAfter({ before, after }) {
  const widest = Math.max(before?.width ?? 0, after?.width ?? 0);
  if (widest === 0) return null;
  return h(
    "div",
    { class: widest > 420 ? "shots" : "shots small", style: `--widest: ${widest}px` },
    shotFigure("Original", "caught", before, widest),
    shotFigure("Mutant", "survived", after, widest),
  );
}

/** For a mutant without pictures of its own, its widget on a map. @param {Mutant} mutant */
function whereItIs(mutant) {
  const window = windowOf(widgetOf(mutant));
  /** @param {WindowMap} map */
  const regionsOf = (map) => map.regions.filter(({ widget }) => widget === mutant.widget);
  const map = window?.maps.find((each) => regionsOf(each).length > 0);
  if (!window || !map) return null;
  const shot = { ...map, outlines: regionsOf(map).map(({ box }) => box) };
  return h(
    "div",
    { class: map.width > 420 ? "shots one" : "shots one small", style: `--widest: ${map.width}px` },
    shotFigure(`In ${window.name}`, "tolerated", shot, map.width),
  );
}

/** @param {Mutant} mutant @param {Details} details */
function causeLine(mutant, { mismatches: [first] }) {
  if (!first || !mutant.cause.endsWith(`.${first[1]}: ${first[2]} -> ${first[3]}`)) {
    const isValue = mutant.cause.includes(" -> ");
    return h("p", { class: isValue ? "cause values" : "cause" }, mutant.cause);
  }
  const subject = mutant.cause.slice(0, -`${first[2]} -> ${first[3]}`.length);
  const change = [h("del", {}, first[2]), " → ", h("ins", {}, first[3])];
  return h("p", { class: "cause values" }, subject, change);
}

/** @param {MismatchRow[]} rows @param {number} firstRank @param {string} lastHeading */
function mismatchTable(rows, firstRank, lastHeading) {
  const headings = ["Rank", "Widget", "Expected", "Actual", "Entropy", lastHeading];
  const body = rows.map(([widget, property, expected, actual, entropy, noise, remark, place], at) =>
    h(
      "tr",
      {},
      h("td", { class: "number" }, String(firstRank + at)),
      h(
        "td",
        { title: widget },
        h("code", {}, shortName(widget), ".", h("b", {}, property)),
        !noise && remark && h("small", {}, remark),
      ),
      h("td", {}, h("del", {}, expected)),
      h("td", {}, h("ins", {}, actual)),
      h("td", { class: "number" }, (entropy / 100).toFixed(2)),
      h("td", { class: "quiet" }, noise ? remark : place),
    ),
  );
  const head = headings.map((text) =>
    h("th", { class: /Rank|Entropy/.test(text) && "number" }, text),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  return h("div", { class: "mismatches" }, table);
}

/** @param {string} title @param {...(Child | Child[])} children */
const part = (title, ...children) =>
  children.flat().some(Boolean) && h("section", {}, h("h3", {}, title), ...children);

/** @param {Details} details */
function suggestionPart({ advice, code }) {
  const title = code ? "The missing assertion" : "What to do";
  return part(title, advice && h("p", { class: "advice" }, advice), code && codeBlock(code));
}

/** @param {Mutant} mutant @param {Child} title @param {Route} route */
function mutantHeading(mutant, title, route) {
  const where = { view: "source", ...filtersOf(route), id: mutant.id };
  return h(
    "header",
    {},
    h("h2", {}, title, verdictPill(mutant), newPill(mutant)),
    h(
      "p",
      { class: "facts" },
      h("code", {}, mutant.id),
      h("span", {}, campaign.operators[mutant.operator].name),
      link(where, locationOf(mutant)),
    ),
  );
}

/** The short form, for the overview. @param {Mutant} mutant @param {Route} route */
function mutantBrief(mutant, route) {
  const details = detailsOf(mutant.index);
  const title = link({ view: "mutants", ...filtersOf(route), id: mutant.id }, mutant.description);
  return h(
    "article",
    { class: "mutant brief" },
    mutantHeading(mutant, title, route),
    h(
      "div",
      { class: "pair" },
      part(
        "What the tests overlook",
        causeLine(mutant, details),
        beforeAndAfter(details) ?? whereItIs(mutant),
      ),
      suggestionPart(details),
    ),
    sourceExcerpt(mutant),
  );
}

/** @param {Finding} finding @param {Route} route */
function findingPart(finding, route) {
  return part(
    "Its finding",
    h(
      "p",
      { class: "facts" },
      link({ ...filtersOf(route), finding: finding.id }, finding.title),
      h("code", {}, finding.id),
      h("span", {}, finding.size),
    ),
    h("p", { class: "advice" }, finding.advice),
  );
}

/** @param {Mutant} mutant @param {Route} route */
function mutantDetail(mutant, route) {
  const details = detailsOf(mutant.index);
  const real = details.mismatches.filter((row) => !row[5]);
  const noise = details.mismatches.filter((row) => row[5]);
  const reason = details.reason.join("\n");
  const tests = campaign.testLists[mutant.tests].split("\n").filter(Boolean);
  const finding = findingOf(mutant);
  const mostNamed = 60;
  /** @param {Child[]} chips */
  const chipList = (chips) =>
    chips.length > 0 &&
    h(
      "p",
      { class: "chips" },
      chips.slice(0, mostNamed),
      chips.length > mostNamed && `and ${chips.length - mostNamed} more`,
    );
  return h(
    "article",
    { class: "mutant" },
    mutantHeading(mutant, mutant.description, route),
    h(
      "div",
      { class: "pair" },
      part(
        "Cause",
        causeLine(mutant, details),
        !mutant.cause.startsWith(reason) && h("pre", { class: "reason" }, reason),
        beforeAndAfter(details) ?? whereItIs(mutant),
      ),
      suggestionPart(details),
    ),
    finding && findingPart(finding, route),
    part(
      "Mismatches, the steadiest first",
      real.length > 0 && mismatchTable(real, 1, "First at"),
      noise.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, `${noise.length} set apart as noise`),
          mismatchTable(noise, real.length + 1, "Noise because"),
        ),
    ),
    part(
      "Source",
      details.function && h("code", { class: "quiet" }, details.function),
      sourceExcerpt(mutant),
    ),
    part("Tests that reach it", chipList(tests.map((name) => h("span", {}, name)))),
  );
}
