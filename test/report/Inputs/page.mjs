// Uses the page of the calculator's campaign as a reader would.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { guimut, sees, withPage } from "./browser.mjs";
import { checkSums } from "./sums.mjs";

const results = JSON.parse(guimut("report", "--format=json"));
const address = pathToFileURL("guimut.out/report.html").href;
const idOf = (operator, widget) =>
  results.mutants.find((each) => each.operator === operator && each.widget === widget).id;
const shownIds = (page) => page.$$eval(".row", (rows) => rows.map((row) => row.dataset.id));
const picturesLoad = (page) =>
  page.$$eval("img", (images) =>
    Promise.all(images.map((image) => image.decode())).then(() => images.length),
  );

async function overview(page) {
  assert.equal(await page.textContent("#score"), `${(100 * results.score).toFixed(1)}%`);
  assert.equal(await picturesLoad(page), 3);
  await sees(page, ".breakdown", /By window.*Calculator/);
  await sees(page, ".breakdown", /By file.*src\/Calculator\.cpp/);
  await sees(page, ".breakdown tr", /Remove existing listener4\/757%/);

  const guard = (name) => page.getByRole("button", { name: new RegExp(`\\b${name}\\)?:`) });
  await sees(page, "#map [title^='pending:']", /^0\//);
  await sees(page, "#map [title^='digitKey (digit7):']", /^2\/2$/);
  const [seven, eight, four] = await Promise.all(
    ["digit7", "digit8", "digit4"].map((name) => guard(name).boundingBox()),
  );
  assert.ok(
    seven.y === eight.y && seven.x + seven.width <= eight.x && seven.y + seven.height <= four.y,
  );
  const colourOf = (name) =>
    guard(name).evaluate((button) => getComputedStyle(button).backgroundColor);
  assert.notEqual(await colourOf("pending"), await colourOf("digit7"));
  await guard("erase").click();
  await sees(page, "#widget", /^eraseKey.*0 of 7 faults caught/);
}

async function filters(page) {
  await page.getByRole("link", { name: "Mutants", exact: true }).click();
  await page.getByRole("button", { name: /^Widget: Calculator::eraseKey/ }).click();
  await sees(page, "#count", `${results.mutants.length} mutants`);
  assert.deepEqual((await page.locator(".list .section").allTextContents()).slice(0, 3), [
    "Missed: function",
    "Missed: appearance",
    "Caught",
  ]);
  await page.getByRole("button", { name: /^missed/ }).click();
  await sees(page, "#count", `${results.missed} mutants`);
  await page.getByLabel("Operator").selectOption("REL");
  assert.deepEqual(
    await shownIds(page),
    ["eraseKey", "pointKey", 'QKeySequence("Ctrl+Q")'].map((sender) => idOf("REL", sender)),
  );
  await page.getByRole("button", { name: "Clear" }).click();

  await page.getByLabel("Search mutants").fill("DISPLAY hide");
  assert.deepEqual(await shownIds(page), [idOf("SWI", "display")]);
  await page.getByLabel("Search mutants").fill("no such thing");
  await sees(page, "#detail", "No mutant fits.");
  await page.getByLabel("Search mutants").fill("");
}

async function oneMutant(page) {
  const id = idOf("REW", "eraseKey");
  await page.goto(`${address}#view=mutants&id=${id}`);
  await page.reload();
  await sees(page, "#detail .cause", "erase.exists: true → false");
  assert.equal(await picturesLoad(page), 2);
  assert.equal(await page.locator("figure.caught .outline").count(), 1);
  assert.equal(await page.locator("figure.survived .outline").count(), 0);
  await sees(page, ".mismatches tbody tr", /^1erase\.exists.*truefalse0\.00/);
  const { code } = JSON.parse(guimut("show", id, "--format=json")).suggestion;
  assert.ok((await page.textContent(".code pre")).endsWith(code));
  assert.equal(await page.textContent("#detail mark"), "grid->addWidget(eraseKey, 2, 2, 1, 2)");

  await page.click("#detail .facts a");
  await page.locator(".line:has(mark)").getByText("MWA").click();
  await sees(page, "#detail h2", "change the look of eraseKey");
}

async function keyboard(page) {
  await page.goto(address);
  await page.keyboard.press("/");
  await page.keyboard.type("twin");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await sees(page, "#detail h2", "add a twin of display");
  await page.keyboard.press("k");
  await sees(page, "#detail h2", "add a twin of pending");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "detail");
  await page.goBack();
  await page.locator("#map [title^='display:']").focus();
  await page.keyboard.press("Enter");
  await sees(page, "#widget h2", "display");
}

async function themes(page) {
  const isDark = () =>
    page.evaluate(
      () => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 64,
    );
  assert.equal(await isDark(), false);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  assert.equal(await isDark(), true);
  await page.click("#theme");
  assert.equal(await isDark(), false);
  await page.setViewportSize({ width: 400, height: 800 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
}

async function picturePlaces(page) {
  const embedded = readFileSync("guimut.out/report.html", "utf8").match(/data:image\/png[^"]+/g);
  assert.equal(new Set(embedded).size, embedded.length);
  guimut("report", "--format=html", "--pictures=folder");
  assert.equal(readdirSync("guimut.out/report-pictures").length, embedded.length);
  await page.reload();
  assert.equal(await picturesLoad(page), 3);
  assert.match(await page.getAttribute("img", "src"), /^report-pictures\//);
  guimut("report", "--format=html");
  assert.ok(!existsSync("guimut.out/report-pictures"));
}

/** The first mutant of the last finding goes before the second of the first. */
async function fewIllustrated(page) {
  guimut("report", "--format=html", `--illustrate=${results.findings.length}`);
  const { mutants } = results.findings.findLast((each) => each.mutants.length > 1);
  await page.goto("about:blank");
  await page.goto(`${address}#id=${mutants[0]}`);
  await sees(page, "#focus", /Original.*Mutant/);
  await page.getByLabel("Next mutant").click();
  await sees(page, "#focus", mutants[1]);
  assert.equal(await page.locator("#focus figure.survived").count(), 0);
}

await withPage(async (page) => {
  for (const check of [
    checkSums,
    overview,
    filters,
    oneMutant,
    keyboard,
    themes,
    picturePlaces,
    fewIllustrated,
  ])
    await check(page);
});
