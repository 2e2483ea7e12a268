// The campaign's data, and what is worked out from it.
/* exported detailsOf, sourceOf, pictureAddress, tally, percent, groupBy, findingOf, windowNameOf,
   shortName, counted, locationOf */
"use strict";

/**
 * A data block's lines, each parsed when it is first asked for.
 * @param {string} id
 * @returns {(line: number) => any}
 */
function lazyBlock(id) {
  /** @type {string[] | undefined} */
  let lines;
  const parsed = new Map();
  return (line) => {
    lines ??= (document.getElementById(id)?.textContent ?? "").split("\n");
    if (!parsed.has(line)) parsed.set(line, JSON.parse(lines[line]));
    return parsed.get(line);
  };
}

/** @type {Summary} */
const campaign = lazyBlock("summary")(0);
for (const each of [...campaign.findings, ...campaign.widgets]) each.mutants = [];
campaign.mutants.forEach((mutant, index) => {
  mutant.index = index;
  campaign.widgets[mutant.widget].mutants.push(mutant);
  if (mutant.finding !== undefined) campaign.findings[mutant.finding].mutants.push(mutant);
});

/** @type {Map<string, Widget>} */
const widgetsByKey = new Map();
for (const widget of campaign.widgets.filter(({ mutants }) => mutants.length > 0)) {
  widget.key = widget.scope ? `${widget.scope}::${widget.name}` : widget.name;
  while (widgetsByKey.has(widget.key)) widget.key += "'";
  widgetsByKey.set(widget.key, widget);
}

/** @type {(index: number) => Details} */
const detailsOf = lazyBlock("details");
/** @type {(file: number) => string} */
const sourceOf = lazyBlock("sources");
const pictureBlock = lazyBlock("pictures");
/** @param {Picture} picture @returns {string} */
const pictureAddress = (picture) => pictureBlock(0)[picture.picture];

const OUTCOMES = ["missed", "brittle", "error", "caught", "tolerated", "uncounted"];

/** @param {Mutant[]} mutants */
function tally(mutants) {
  /** @type {Record<string, number>} */
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
  for (const mutant of mutants) counts[mutant.outcome] += 1;
  return counts;
}

/** Only the whole reads 100%. @param {number} part @param {number} rest */
function percent(part, rest, digits = 1) {
  if (part + rest === 0) return "n/a";
  const highest = rest > 0 ? 100 - 10 ** -digits : 100;
  return `${Math.min(highest, (100 * part) / (part + rest)).toFixed(digits)}%`;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @template Key
 * @param {Mutant[]} mutants
 * @param {(mutant: Mutant) => Key} keyOf
 */
function groupBy(mutants, keyOf) {
  /** @type {Map<Key, Mutant[]>} */
  const groups = new Map();
  for (const mutant of mutants) {
    const key = keyOf(mutant);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(mutant);
  }
  return groups;
}

const NO_WINDOW = "In no window";
/** @param {Mutant} mutant */
const findingOf = ({ finding }) => (finding === undefined ? undefined : campaign.findings[finding]);
/** @param {Mutant} mutant */
const widgetOf = (mutant) => campaign.widgets[mutant.widget];
/** @param {Widget} widget */
const windowOf = ({ window }) => (window === null ? undefined : campaign.windows[window]);
/** @param {Mutant} mutant */
const windowNameOf = (mutant) => windowOf(widgetOf(mutant))?.name ?? NO_WINDOW;
/** @param {string} path */
const shortName = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {Mutant} mutant */
const locationOf = (mutant) => `${campaign.files[mutant.file]}:${mutant.span[0]}`;
