// Small pieces that all views use. Text only ever enters the page as a text node.
/* exported link, verdictPill, verdictDot, meter, picker, placeBox, fill, navigate, currentRoute */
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

/** @returns {Route} */
const currentRoute = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {Route} route */
function addressOf(route) {
  const set = Object.entries(route).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(set)}`;
}

/** Changes the view in place, with no new entry in the history. @param {Route} changes */
function navigate(changes) {
  history.replaceState(null, "", addressOf({ ...currentRoute(), ...changes }));
  dispatchEvent(new Event("hashchange"));
}

/** @param {Route} route @param {...(Child | Child[])} children */
const link = (route, ...children) => h("a", { href: addressOf(route) }, ...children);

/** The class that gives a verdict its colour. @param {Mutant} mutant */
const toneOf = (mutant) => (outcomeOf(mutant) === "missed" ? mutant.label : outcomeOf(mutant));

/** @param {Mutant} mutant */
const verdictPill = (mutant) => h("span", { class: `pill ${toneOf(mutant)}` }, mutant.label);

/** @param {Mutant} mutant */
const verdictDot = (mutant) =>
  h("span", { class: `dot ${toneOf(mutant)}`, role: "img", "aria-label": mutant.label });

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
