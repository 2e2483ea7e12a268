// Finds all that a test could check and do at one place, as code.
/* exported find */

const properties = [
  "visible",
  "enabled",
  "text",
  "title",
  "placeholderText",
  "checked",
  "checkable",
  "value",
  "from",
  "to",
  "currentIndex",
  "count",
  "readOnly",
  "echoMode",
  "maximumLength",
  "inputMask",
  "shortcut",
  "activeFocus",
  "modal",
  "icon.name",
  "Accessible.name",
  "Accessible.description",
];
const addresses = ["source", "icon.source"];
const layoutRules = ["liesInside", "standsClear", "hasRoom"];
// These lead out of an object, or tell of pixels and of the pointer.
const unwanted = /^(parent|window|anchors|layer|palette|objectName|state|hovered)$|^_|Changed$/;
const mostOfType = 8;

/** @param {any} value */
function isShowable(value) {
  return (
    Qt.isQtObject(value) &&
    (typeof value.visible === "boolean" || typeof value.trigger === "function")
  );
}

/** @param {any} item @param {any} outer */
function isWithin(item, outer) {
  for (let above = item.parent; above; above = above.parent) {
    if (above === outer) return true;
  }
  return false;
}

/** @param {any} item @returns {string[]} */
function namesBelow(item) {
  const inner = item.children || [
    item.contentItem && (item.contentItem.parent || item.contentItem),
  ];
  return Array.from(inner)
    .filter(Boolean)
    .reduce((all, child) => all.concat(child.objectName || [], namesBelow(child)), []);
}

/** @param {any} object @param {string} code @returns {Record<string, string[]>} */
function inputsOf(object, code) {
  /** @param {string} name */
  const key = (name) => [`${code}.forceActiveFocus();`, `keyClick(${name});`];
  if (typeof object.trigger === "function" && !object.children)
    return { trigger: [`${code}.trigger();`] };
  if (!object.visible || !object.children) return {};
  if (typeof object.selectAll === "function")
    return { typeIn: key('"7"'), enterIn: key('"7"').concat("keyClick(Qt.Key_Return);") };
  if (typeof object.incrementCurrentIndex === "function") return { stepDown: key("Qt.Key_Down") };
  if (typeof object.increase === "function")
    return { increase: key(object.up ? "Qt.Key_Up" : "Qt.Key_Right") };
  return typeof object.clicked === "function" ? { click: [`mouseClick(${code});`] } : {};
}

/**
 * @param {string[]} names
 * @param {string[]} types
 * @param {boolean} isLaidOut
 * @param {(code: string) => any} attempt Gives the value of code at the place, or undefined.
 * @param {(object: any) => string[]} ownProperties
 */
function find(names, types, isLaidOut, attempt, ownProperties) {
  /** @type {{questions: string[], offers: object[], passwords: string[]}} */
  const found = { questions: [], offers: [], passwords: [] };
  // Each object keeps the first way to name it, so the plainest ways go first.
  const known = new Map();
  /** @param {string} code @param {string} word */
  const note = (code, word) => {
    const object = attempt(code);
    if (isShowable(object) && !known.has(object)) known.set(object, { code: code, word: word });
  };
  names.forEach((name) => note(name, name));
  const named = Array.from(known.keys());
  /** @param {any} object */
  const isTest = (object) => typeof object.qtest_run === "function";
  for (const code of names) {
    const object = attempt(code);
    if (!Qt.isQtObject(object) || isTest(object)) continue;
    const own = Array.from(ownProperties(object));
    for (const key in object) {
      if (unwanted.test(key) || (known.has(object) && properties.includes(key))) continue;
      const value = attempt(`${code}.${key}`);
      if (
        typeof value === "boolean" ||
        typeof value === "string" ||
        (Number.isInteger(value) && (own.includes(key) || /count|index|depth/i.test(key)))
      )
        found.questions.push(`${code}.${key}`);
      else if (isShowable(value)) note(`${code}.${key}`, key);
    }
  }
  const tested = named.filter((one) => !isTest(one));
  for (const root of tested.filter((one) => !tested.some((outer) => isWithin(one, outer)))) {
    const code = known.get(root).code;
    for (const name of namesBelow(root)) note(`findChild(${code}, ${JSON.stringify(name)})`, name);
    for (const type of types) {
      const all = `findShown(${code}, "${type}")`;
      const count = attempt(`${all}.length`);
      if (!count) continue;
      found.questions.push(
        `${all}.length`,
        ...(isLaidOut ? layoutRules : []).map((rule) => `${all}.every(${rule})`),
      );
      for (let at = 0; at < Math.min(count, mostOfType); ++at) note(`${all}[${at}]`, type);
    }
  }
  known.forEach(({ code, word }, object) => {
    if (isTest(object)) return;
    const isPassword = object.echoMode > 0;
    if (isPassword && object.text) found.passwords.push(object.text);
    for (const name of properties) {
      const value = attempt(`${code}.${name}`);
      if (typeof value === "string") found.questions.push(`${code}.${name} !== ""`);
      if (["boolean", "string"].includes(typeof value) || Number.isInteger(value))
        found.questions.push(`${code}.${name}`);
    }
    for (const name of addresses.filter((one) => attempt(`${code}.${one}`) !== undefined))
      found.questions.push(`String(${code}.${name}) !== ""`);
    if (object.validator) found.questions.push(`${code}.validator !== null`);
    const inputs = object.enabled ? inputsOf(object, code) : {};
    for (const verb in inputs) found.offers.push({ verb: verb, word: word, inputs: inputs[verb] });
  });
  return found;
}
