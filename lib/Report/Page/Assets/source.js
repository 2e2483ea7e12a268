// The source files, with each mutant on its line.
/* exported sourceView */
"use strict";

/** @param {Mutant} mutant */
function mutantTag(mutant) {
  const tag = link({ view: "mutants", id: mutant.id }, mutant.operator);
  tag.className = `pill ${toneOf(mutant)}`;
  tag.title = tag.ariaLabel = `${mutant.label}: ${mutant.description}`;
  return tag;
}

/** @returns {View} */
function sourceView() {
  const byFile = groupBy(campaign.mutants, (mutant) => [mutant.file]);
  const files = [...byFile].sort(([a], [b]) => campaign.files[a].localeCompare(campaign.files[b]));
  const links = files.map(([file, mutants]) => {
    const { caught, missed } = tally(mutants);
    return link(
      { view: "source", file: campaign.files[file] },
      h("span", { class: "what" }, campaign.files[file]),
      h("small", {}, percent(caught, missed, 0)),
      meter(scoreParts(mutants)),
    );
  });
  const pane = h("div", { class: "card pane listing", id: "listing", tabindex: 0 });
  const list = h("nav", { class: "card list files", "aria-label": "Files" }, links);

  /** @param {Route} route */
  function show(route) {
    if (files.length === 0) return fill(pane, h("p", { class: "absent" }, "No file has a mutant."));
    const file = Math.max(0, campaign.files.indexOf(route.file ?? ""));
    const mutants = byFile.get(file) ?? [];
    const byLine = groupBy(mutants, (mutant) => [mutant.span[0]]);
    const chosen = mutants.find(({ id }) => id === route.id);
    links.forEach((each, at) => (each.ariaCurrent = String(files[at][0] === file)));
    const lines = linesOf(file).map((text, at) => {
      const here = byLine.get(at + 1);
      if (!here) return sourceLine(text, at + 1, chosen?.span);
      const tags = h("span", { class: "tags" }, here.map(mutantTag));
      const line = sourceLine(text, at + 1, chosen?.span, tags);
      line.classList.add("site", toneOf(here[0]));
      return line;
    });
    fill(pane, lines);
    pane.scrollTop = 0;
    if (chosen) lines[chosen.span[0] - 1]?.scrollIntoView({ block: "center" });
  }
  return { element: h("div", { class: "workbench no-filters" }, list, pane), show };
}
