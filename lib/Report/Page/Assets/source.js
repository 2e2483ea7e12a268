// The source files, with each mutant on its line.
/* exported sourceView */
"use strict";

/** @param {Mutant} mutant @param {Route} route */
function mutantTag(mutant, route) {
  const tag = link({ view: "mutants", ...filtersOf(route), id: mutant.id }, mutant.operator);
  tag.className = `pill ${toneOf(mutant)}`;
  tag.tabIndex = -1;
  tag.dataset.id = mutant.id;
  if (mutant.isNew) tag.append(" · new");
  tag.title =
    tag.ariaLabel = `${mutant.isNew ? "new, " : ""}${mutant.label}: ${mutant.description}`;
  // So that Back leads to this line.
  tag.addEventListener("click", () => remember({ id: mutant.id, finding: "", source: "" }));
  return tag;
}

/** @param {number} file @param {Mutant[]} mutants @param {Mutant | undefined} chosen @param {Route} route */
function listingLines(file, mutants, chosen, route) {
  const byLine = groupBy(mutants, (mutant) => mutant.span[0]);
  return linesOf(file).map((text, at) => {
    const here = byLine.get(at + 1);
    if (!here) return sourceLine(text, at + 1, chosen?.span);
    const tags = here.map((mutant) => mutantTag(mutant, route));
    const line = sourceLine(text, at + 1, chosen?.span, h("span", { class: "tags" }, tags));
    line.classList.add("site", toneOf(here[0]));
    return line;
  });
}

/** A file's score is that of all its mutants, whatever the filters. @param {number} file @param {Mutant[]} mutants */
function fileRow(file, mutants) {
  const { caught, missed } = tally(mutants);
  const source = campaign.files[file];
  return h(
    "button",
    { tabindex: -1, title: source, onclick: () => visit({ source, id: "", finding: "" }) },
    h("span", { class: "what" }, source),
    h("small", {}, percent(caught, missed, 0)),
    meter(scoreParts(mutants)),
  );
}

/** @returns {View} */
function sourceView() {
  const filters = filterBar();
  const rows = new Map(
    [...groupBy(campaign.mutants, (mutant) => mutant.file)]
      .sort(([a], [b]) => campaign.files[a].localeCompare(campaign.files[b]))
      .map(([file, mutants]) => [file, fileRow(file, mutants)]),
  );
  const list = h("nav", { class: "card list files", "aria-label": "Files" }, [...rows.values()]);
  const pane = h("div", { class: "card pane listing", id: "listing", tabindex: 0 });
  arrowKeys(list, "button:not([hidden])", (row) => navigate({ source: row.title, id: "" }));
  arrowKeys(pane, ".tags a");
  /** @type {Element | null | undefined} */
  let focusTarget;

  /** @param {Route} route */
  function show(route) {
    const byFile = groupBy(filters.show(route), (mutant) => mutant.file);
    const { mutant, problem } = choiceOf(route);
    const wanted = route.source ? campaign.files.indexOf(route.source) : undefined;
    const chosen = wanted === undefined || wanted === mutant?.file ? mutant : undefined;
    const file =
      chosen?.file ??
      (wanted !== undefined && (wanted < 0 || byFile.has(wanted))
        ? wanted
        : [...rows.keys()].find((each) => byFile.has(each)));
    for (const [each, row] of rows) {
      row.hidden = !byFile.has(each) && each !== file;
      row.ariaCurrent = String(each === file && !problem);
    }
    focusTarget = rows.get(file ?? -1) ?? list.querySelector("button:not([hidden])");
    tabStop(list, focusTarget);
    keepInView(list, focusTarget);
    if (problem || file === undefined || file < 0) {
      const unknown = file === -1 ? absence("file", route.source ?? "") : unknownFilter(route);
      return fill(pane, absent(problem ?? unknown ?? "No mutant fits."));
    }

    const lines = listingLines(file, byFile.get(file) ?? [], chosen, route);
    fill(pane, lines);
    const tags = [...pane.querySelectorAll("a")];
    const tag = tags.find((each) => each.dataset.id === chosen?.id);
    tag?.setAttribute("aria-current", "true");
    tabStop(pane, tag ?? tags[0]);
    pane.scrollTop = 0;
    if (chosen) {
      focusTarget = tag ?? pane;
      lines[chosen.span[0] - 1]?.scrollIntoView({ block: "center" });
    }
  }
  const element = h("div", { class: "workbench narrow-list" }, filters.element, list, pane);
  return { element, show, focusTarget: () => focusTarget ?? pane };
}
