// The campaign's data, and what is worked out from it.
/* exported detailsOf, sourceOf, pictureAddress, tally, percent, groupBy, widgetsOf, windowsOf,
   outcomeOf, filterMutants, shortName, counted, locationOf */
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
campaign.mutants.forEach((mutant, index) => (mutant.index = index));

/** @type {(index: number) => Details} */
const detailsOf = lazyBlock("details");
/** @type {(file: number) => string} */
const sourceOf = lazyBlock("sources");
const pictureBlock = lazyBlock("pictures");
/** @param {Picture} picture @returns {string} */
const pictureAddress = (picture) => pictureBlock(0)[picture.picture];

/** By section, in the order of Sections.h. */
const OUTCOMES = ["missed", "missed", "brittle", "error", "caught", "tolerated", "uncounted"];
/** @param {Mutant} mutant */
const outcomeOf = (mutant) => OUTCOMES[mutant.section];

/** @param {Mutant[]} mutants */
function tally(mutants) {
  /** @type {Record<string, number>} */
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
  for (const mutant of mutants) counts[outcomeOf(mutant)] += 1;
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
 * A mutant goes under each of its keys.
 * @template Key
 * @param {Mutant[]} mutants
 * @param {(mutant: Mutant) => Key[]} keysOf
 */
function groupBy(mutants, keysOf) {
  /** @type {Map<Key, Mutant[]>} */
  const groups = new Map();
  for (const mutant of mutants) {
    for (const key of keysOf(mutant)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(mutant);
    }
  }
  return groups;
}

/** @param {Mutant} mutant */
const widgetsOf = (mutant) => campaign.sites[mutant.site];
const windowsBySite = campaign.sites.map((paths) => [
  ...new Set(paths.map((path) => campaign.paths[path].split("/")[0])),
]);
/** @param {Mutant} mutant */
const windowsOf = (mutant) => windowsBySite[mutant.site];
/** @param {string} path */
const shortName = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {Mutant} mutant */
const locationOf = (mutant) => `${campaign.files[mutant.file]}:${mutant.span[0]}`;

/** @param {Mutant} mutant */
function haystackOf(mutant) {
  const { id, label, description, cause, operator } = mutant;
  const widgets = widgetsOf(mutant).map((path) => campaign.paths[path]);
  const words = [id, label, description, cause, campaign.operators[operator].name];
  return (mutant.haystack ??= [...words, locationOf(mutant), ...widgets].join("\n").toLowerCase());
}

/** @param {Route} route */
function filterMutants({ q, outcome, label, operator, file, window: inWindow, widget }) {
  const words = (q ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const path = widget ? campaign.paths.indexOf(widget) : -1;
  return campaign.mutants.filter(
    (mutant) =>
      (!outcome || outcomeOf(mutant) === outcome) &&
      (!label || mutant.label === label) &&
      (!operator || mutant.operator === operator) &&
      (!file || campaign.files[mutant.file] === file) &&
      (!inWindow || windowsOf(mutant).includes(inWindow)) &&
      (!widget || widgetsOf(mutant).includes(path)) &&
      words.every((word) => haystackOf(mutant).includes(word)),
  );
}
