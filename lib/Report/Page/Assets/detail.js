// One mutant: what broke, and what to write.
/* exported mutantBrief, mutantDetail */
"use strict";

/** The two pictures keep one scale, so that a change of size shows. @param {Details} details */
function beforeAndAfter({ before, after }) {
  const widest = Math.max(before?.width ?? 0, after?.width ?? 0);
  if (widest === 0) return null;
  /** @param {string} caption @param {string} tone @param {Shot | undefined} shot */
  const side = (caption, tone, shot) => {
    const outlines = shot?.outlines.map((box) =>
      h("span", { class: "outline", style: placeBox(box, shot) }),
    );
    const picture = shot
      ? h(
          "div",
          { class: "picture", style: `width: ${(100 * shot.width) / widest}%` },
          h("img", {
            src: pictureAddress(shot),
            width: shot.width,
            height: shot.height,
            alt: `The window in the ${caption.toLowerCase()}`,
          }),
          outlines,
        )
      : h("p", { class: "absent" }, "No picture of this window");
    return h("figure", { class: tone }, h("figcaption", {}, caption), picture);
  };
  return h(
    "div",
    { class: widest > 420 ? "shots" : "shots small", style: `--widest: ${widest}px` },
    side("Original", "caught", before),
    side("Mutant", "survived", after),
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

/** @param {Mutant} mutant @param {Child} title */
function mutantHeading(mutant, title) {
  const where = { view: "source", file: campaign.files[mutant.file], id: mutant.id };
  return h(
    "header",
    {},
    h("h2", {}, title, verdictPill(mutant)),
    h(
      "p",
      { class: "facts" },
      h("code", {}, mutant.id),
      h("span", {}, campaign.operators[mutant.operator].name),
      link(where, locationOf(mutant)),
    ),
  );
}

/** The short form, for the overview. @param {Mutant} mutant */
function mutantBrief(mutant) {
  const details = detailsOf(mutant.index);
  return h(
    "article",
    { class: "mutant brief" },
    mutantHeading(mutant, link({ view: "mutants", id: mutant.id }, mutant.description)),
    h(
      "div",
      { class: "pair" },
      part("What the tests overlook", causeLine(mutant, details), beforeAndAfter(details)),
      suggestionPart(details),
    ),
    !details.before && !details.after && sourceExcerpt(mutant),
  );
}

/** @param {Mutant} mutant */
function mutantDetail(mutant) {
  const details = detailsOf(mutant.index);
  const real = details.mismatches.filter((row) => !row[5]);
  const noise = details.mismatches.filter((row) => row[5]);
  const reason = details.reason.join("\n");
  const tests = campaign.testLists[mutant.tests].split("\n").filter(Boolean);
  const alike = campaign.mutants.filter((each) => each.leader === mutant.leader && each !== mutant);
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
    mutantHeading(mutant, mutant.description),
    h(
      "div",
      { class: "pair" },
      part(
        "Cause",
        causeLine(mutant, details),
        reason !== mutant.cause && reason && h("pre", { class: "reason" }, reason),
        beforeAndAfter(details),
      ),
      suggestionPart(details),
    ),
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
    part(
      "Mutants with the same cause",
      chipList(alike.map(({ id }) => link({ ...currentRoute(), id }, id))),
    ),
  );
}
