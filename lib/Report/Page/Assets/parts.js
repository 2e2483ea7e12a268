// Small pieces that all views use. Text only ever enters the page as a text node.
/* exported verdictPill, verdictDot, newPill, absent, notice, meter, scoreParts, picker, placeBox */
"use strict";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => void) | undefined>} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...(Child | Child[])} children */
function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat()) if (child) element.append(child);
}

/** Stands where there is nothing to show. @param {string} text */
const absent = (text) => h("p", { class: "absent" }, text);
/** @param {...(Child | Child[])} children */
const notice = (...children) => h("p", { class: "notice" }, ...children);

/** The class that gives a verdict its colour. @param {Mutant} mutant */
const toneOf = (mutant) => (mutant.outcome === "missed" ? mutant.label : mutant.outcome);

/** @param {Mutant} mutant */
const verdictPill = (mutant) => h("span", { class: `pill ${toneOf(mutant)}` }, mutant.label);

/** @param {Mutant} mutant */
const verdictDot = (mutant) =>
  h("span", { class: `dot ${toneOf(mutant)}`, role: "img", "aria-label": mutant.label });

/** @param {{ isNew?: boolean }} missed */
const newPill = ({ isNew }) => isNew && h("span", { class: "pill new" }, "new");

/** @param {Mutant[]} mutants @returns {[tone: string, count: number][]} */
function scoreParts(mutants, isHarmless = false) {
  const byTone = groupBy(mutants, toneOf);
  const tones = isHarmless
    ? ["tolerated", "brittle"]
    : ["caught", "survived", "not-exercised", "not-covered"];
  return tones.map((tone) => [tone, byTone.get(tone)?.length ?? 0]);
}

/** A bar in parts. @param {[tone: string, count: number][]} parts */
function meter(parts) {
  const shown = parts.filter(([, count]) => count > 0);
  return h(
    "span",
    { class: "meter", "aria-hidden": "true" },
    shown.map(([tone, count]) => h("span", { class: tone, style: `flex-grow: ${count}` })),
  );
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {(value: string) => void} onPick
 */
function picker(label, choices, onPick) {
  const options = choices.map(([value, text]) => h("option", { value }, text));
  return h("select", { "aria-label": label, onchange: (e) => onPick(e.target.value) }, options);
}

/** The style that lays a box over a picture of any scale. @param {Box} box @param {Picture} picture */
function placeBox([x, y, width, height], picture) {
  const across = 100 / picture.width;
  const down = 100 / picture.height;
  return `left:${x * across}%;top:${y * down}%;width:${width * across}%;height:${height * down}%`;
}
