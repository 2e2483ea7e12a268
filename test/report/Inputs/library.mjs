// Uses the page of the swatches library as a newcomer would.
import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { guimut, sees, withPage } from "./browser.mjs";
import { checkSums, rowsOf } from "./sums.mjs";

const resultsIn = (output) => JSON.parse(guimut("report", "--format=json", "-o", output));
const results = resultsIn("ungated");
const idOf = (description) => results.mutants.find((each) => each.description === description).id;
const findingWith = (id) => results.findings.find(({ mutants }) => mutants.includes(id));

async function open(page, address = "", output = "ungated") {
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(`${output}/report.html`)}#${address}`);
}
const routeOf = (page) => Object.fromEntries(new URLSearchParams(page.url().split("#")[1]));
const textsOf = (page, selector) => page.locator(selector).allTextContents();
const idsOf = (page, selector) => page.$$eval(selector, (all) => all.map((it) => it.dataset.id));
const guard = (page, name) => page.locator(`#map .guard[title^='${name}:']`);
async function openView(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await sees(page, "#views [aria-current=page]", name);
}
const hasFocus = (page, selector) => page.locator(`${selector}:focus`).waitFor();

/** Its middle is on the screen, and nothing covers it or cuts it off. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function widgetsByWindow(page) {
  const shown = {};
  for (const name of await textsOf(page, "#map option")) {
    await page.selectOption("#map select", { label: name });
    const names = (selector) =>
      page.$$eval(selector, (all) => all.map(({ title }) => title.split(":")[0]).sort());
    shown[name] = [await names(".map .guard"), await names(".elsewhere .guard")];
  }
  return shown;
}

async function windows(page, output = "ungated") {
  await checkSums(page, output);
  assert.deepEqual((await rowsOf(page, "window")).sort(), [
    ["Badge", 1, 2],
    ["In no window", 0, 3],
    ["Legend", 0, 2],
    ["Picker", 3, 14],
    ["PickerDialog", 0, 5],
    ["Wheel", 0, 3],
  ]);
  assert.deepEqual(await widgetsByWindow(page), {
    Picker: [["Picker", "m_name", "red", "reset", "rule"], ['"Copy"']],
    PickerDialog: [["done", "m_name", "picker", "red", "reset", "rule"], []],
    Legend: [["caption"], []],
    Badge: [["count"], []],
    Wheel: [["Control", "hue"], []],
  });
}

/** Mutants that survive in bundles have no mismatches to tell which widgets are theirs. */
async function windowsWithoutMismatches(page) {
  cpSync("ungated/campaign", "bare/campaign", { recursive: true });
  for (const name of readdirSync("bare/campaign/results")) {
    const file = `bare/campaign/results/${name}`;
    const saved = JSON.parse(readFileSync(file, "utf8"));
    Object.assign(saved.outcome, { mismatches: [], affected_widgets: [] });
    writeFileSync(file, JSON.stringify(saved));
  }
  const places = () => page.$$eval(".map .guard", (all) => all.map((it) => it.outerHTML));
  await open(page);
  const known = await places();
  guimut("report", "--format=html", "-o", "bare");
  await open(page, "", "bare");
  assert.deepEqual(await places(), known);
  await windows(page, "bare");
}

async function rowsLeadToTheirMutants(page) {
  await open(page);
  for (const facet of ["window", "widget"]) {
    for (const [name, right, all] of await rowsOf(page, facet)) {
      const address = new URLSearchParams({ view: "mutants", [facet]: name });
      await page.goto(`${page.url().split("#")[0]}#${address}`);
      await sees(page, ".tabs [value=caught]", new RegExp(`^caught${right}$`));
      await sees(page, ".tabs [value=missed]", new RegExp(`^missed${all - right}$`));
    }
    await open(page);
  }
}

async function findingsLead(page) {
  await open(page);
  assert.deepEqual(
    await idsOf(page, "#findings .finding"),
    results.findings.map(({ id }) => id),
  );
  await sees(page, "#focus > header h2", results.findings[0].title);
  const finding = findingWith(idOf("hide rule"));
  const row = page.locator(`.finding[data-id=${finding.id}]`);
  assert.deepEqual(await row.locator("b, small span, .advice").allTextContents(), [
    finding.title,
    `${finding.file}:${finding.line}`,
    "2 mutants",
    finding.advice,
  ]);
  await row.click();
  assert.deepEqual(routeOf(page), { finding: finding.id });
  await page.reload();
  await sees(page, ".finding[aria-current]", finding.title);
  await sees(page, "#focus", new RegExp(`Mutant 1 of 2.*${finding.mutants[0]}.*What to do`));
  await page.getByLabel("Next mutant").click();
  await sees(page, "#focus", new RegExp(`Mutant 2 of 2.*${finding.mutants[1]}`));

  // The list is folded by finding, and a folded mutant is marked in its own row.
  await openView(page, "Mutants");
  assert.deepEqual(
    await textsOf(page, ".list .title"),
    results.findings.map(({ title }) => title),
  );
  assert.deepEqual(await idsOf(page, ".row[aria-current]"), [finding.mutants[1]]);
  assert.ok(await isInSight(page.locator(".row[aria-current]")));
  assert.equal(await page.locator(".list details[open]").count(), 1);
}

async function choosingAWidget(page) {
  await open(page);
  await guard(page, "reset").click();
  assert.deepEqual(routeOf(page), { widget: "Picker::reset" });
  await page.reload();
  await sees(page, "#widget", /reset.*0 of 3 faults caught.*No test sends clicked from reset/);
  await sees(page, "#by-widget [aria-current]", "reset");
  assert.equal(await guard(page, "reset").getAttribute("aria-pressed"), "true");
  await sees(page, "#findings h2", "Start here");
  assert.equal(await page.locator(".finding").count(), results.findings.length);

  await page.locator("#by-widget button", { hasText: "caption" }).click();
  assert.equal(await guard(page, "caption").getAttribute("aria-pressed"), "true");
  await page.goBack();
  await sees(page, "#widget h2", "reset");
  await page.locator("#widget li button", { hasText: "sends clicked" }).click();
  await sees(page, "#focus > header h2", "No test sends clicked from reset");
  assert.ok(await isInSight(page.locator("#focus > header h2")));
  await sees(page, "#focus figcaption", "In Picker");

  await open(page, "view=mutants&window=Picker%230&widget=Picker%230%2FQFrame%230");
  await sees(page, ".filters", /Widget: Picker::rule.*2 mutants/);
}

async function thinWidgets(page) {
  await open(page);
  for (const [name, count] of Object.entries({ rule: "0/2", reset: "0/3", Picker: "0/2" })) {
    const badge = guard(page, name).locator("b");
    await badge.scrollIntoViewIfNeeded();
    assert.equal(await badge.textContent(), count);
    assert.ok(await isInSight(badge), name);
  }
  assert.ok((await guard(page, "rule").boundingBox()).height < 8);
}

async function backToTheLine(page) {
  await page.setViewportSize({ width: 1200, height: 400 });
  await open(page, "view=source");
  const tag = `.tags [data-id=${idOf("remove ratio")}]`;
  assert.ok(!(await isInSight(page.locator(tag))));
  await page.click(tag);
  await sees(page, "#detail h2", "remove ratio");
  await page.goBack();
  await hasFocus(page, tag);
  assert.ok(await isInSight(page.locator(tag)));

  await open(page);
  await page.click("#by-window a[title=Legend]");
  await sees(page, "#count", "2 mutants");
  await page.goBack();
  await hasFocus(page, "#by-window a[title=Legend]");
  assert.ok(await isInSight(page.locator(":focus")));
  await page.setViewportSize({ width: 1440, height: 900 });
}

async function unknownNames(page) {
  await open(page);
  for (const [address, selector, kind] of [
    ["view=mutants&id", "#detail", "mutant"],
    ["view=mutants&finding", "#detail", "finding"],
    ["view=mutants&widget", "#detail", "widget"],
    ["view=mutants&window", "#detail", "window"],
    ["view=source&id", "#listing", "mutant"],
    ["view=source&source", "#listing", "file"],
    ["id", "#focus .scroller", "mutant"],
    ["finding", "#focus .scroller", "finding"],
    ["widget", "#widget .absent", "widget"],
  ]) {
    await page.goto(`${page.url().split("#")[0]}#${address}=<i>${address.length}`);
    await sees(
      page,
      selector,
      new RegExp(`^This campaign has no ${kind} “<i>${address.length}”.$`),
    );
    if (kind !== "widget") assert.equal(await page.locator("main [aria-current=true]").count(), 0);
  }
  await open(page, `view=mutants&outcome=caught&id=${idOf("hide rule")}`);
  await sees(page, "#detail", /^The filters leave this mutant out.*hide rule/);
  assert.deepEqual(await idsOf(page, ".row[aria-current]"), []);
}

async function filters(page) {
  await open(page, "view=mutants");
  await page.getByLabel("Operator").selectOption("REL");
  await page.getByLabel("Search mutants").fill("clicked");
  const tabs = ["all3", "missed2", "caught1", "not counted0"];
  assert.deepEqual(await textsOf(page, ".tabs button"), tabs);
  await page.click(".tabs [value=missed]");
  await sees(page, "#count", /^2 mutants/);

  await openView(page, "Source");
  assert.deepEqual(await textsOf(page, ".tags a"), ["REL", "REL"]);
  assert.deepEqual(await textsOf(page, ".tabs button"), tabs);
  await openView(page, "Overview");
  assert.deepEqual(await textsOf(page, ".chip"), [
    "Search: clicked",
    "Outcome: missed",
    "Operator: REL",
  ]);
  await page.getByRole("button", { name: /^Search: clicked/ }).click();
  await openView(page, "Mutants");
  await sees(page, "#count", /^7 mutants/);
  await page.click("#detail header .facts a");
  await page.locator(".tags a").last().click();
  await page.locator("#detail").waitFor();
  await sees(page, "#count", /^7 mutants/);
}

async function oneWordForCaught(page) {
  await open(page, "view=mutants&label=killed");
  await sees(page, "#count", `${results.caught} mutants`);
  await sees(page, "#detail .pill", "caught");
  for (const view of ["Mutants", "Source", "Overview"]) {
    await openView(page, view);
    assert.doesNotMatch(await page.innerHTML("main"), /kill/i);
  }
}

async function testsUsed(page) {
  await open(page);
  assert.equal(await page.textContent("#tests"), `All ${results.tests.length} tests were used`);
  await checkSums(page, "flaky");
  const { length } = resultsIn("flaky").tests;
  assert.equal(await page.textContent("#tests"), `${length - 1} of ${length} tests used`);
  await sees(page, ".notes", "1 test left out");
}

async function newMisses(page) {
  await open(page, "view=mutants");
  assert.equal(await page.locator("#only-new, .pill.new").count(), 0);
  await open(page, "", "guimut.out");
  const fresh = [idOf("hide done"), idOf("hide rule")].sort();
  assert.deepEqual(
    (await idsOf(page, "li:nth-child(-n+2) .finding:has(.new)")).sort(),
    fresh.map((id) => findingWith(id).id).sort(),
  );
  assert.equal(await page.locator(".finding .new").count(), 2);
  await page.getByRole("link", { name: /2 misses are not in guimut.accepted/ }).click();
  await sees(page, "#count", /^2 mutants/);
  assert.deepEqual((await idsOf(page, ".row:has(.new)")).sort(), fresh);
  await sees(page, "#detail h2", /new$/);
  await page.click("#only-new");
  await sees(page, "#count", `${results.mutants.length} mutants`);
  assert.equal(await page.textContent("#only-new"), "new2");
}

async function theme(page) {
  const isDark = () => page.evaluate(() => document.documentElement.classList.contains("dark"));
  await open(page);
  await page.click("#theme");
  // Another page may get another process, which the choice reaches only a moment later.
  await page.reload();
  assert.equal(await isDark(), true);
  // Back at the system's theme, the page follows the system again.
  await page.click("#theme");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  assert.equal(await isDark(), true);
  await page.emulateMedia({ colorScheme: "light" });
}

async function keyboardOnASmallScreen(page, width) {
  await page.setViewportSize({ width, height: 600 });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function tabTo(selector) {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
      assert.ok(presses < 16, `Tab does not lead to ${selector}`);
      await press("Tab");
    }
  }
  async function inSight(selector, text) {
    await sees(page, selector, text);
    assert.ok(await isInSight(page.locator(selector).first()), `${selector} at ${width}`);
    assert.ok(await isInSight(page.locator(":focus")), `the focus, with ${selector} at ${width}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }

  await open(page);
  await tabTo(".finding");
  await press("End");
  await sees(page, "#focus > header", results.findings.at(-1).title);
  await inSight("#focus .mutant h2", /./);
  await tabTo(".map .guard");
  await press("ArrowDown", "Enter");
  await inSight("#widget h2", "m_name");
  await tabTo("#widget a");
  await press("Enter");
  await hasFocus(page, ".row");
  await press("ArrowDown");
  await inSight("#detail h2", "remove m_name");
  await page.getByRole("button", { name: "Clear" }).press("Enter");
  await hasFocus(page, ".row[aria-current]");
  await inSight("#detail h2", "remove m_name");
  await tabTo("#detail header a");
  await press("Enter");
  await hasFocus(page, ".tags [aria-current]");
  await inSight(".line mark", "m_name");
}

await withPage(async (page) => {
  for (const check of [
    windows,
    windowsWithoutMismatches,
    rowsLeadToTheirMutants,
    findingsLead,
    choosingAWidget,
    thinWidgets,
    backToTheLine,
    unknownNames,
    filters,
    oneWordForCaught,
    testsUsed,
    newMisses,
    theme,
  ])
    await check(page);
  for (const width of [800, 500]) await keyboardOnASmallScreen(page, width);
});
