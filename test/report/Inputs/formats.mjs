// Reads the shop's campaign in each format as that format's own consumer would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import MarkdownIt from "markdown-it";
import { schema } from "mutation-testing-report-schema";
import { guimut, withPage } from "./browser.mjs";
import { checkSums } from "./sums.mjs";

const FILE = "src/shop, 100%.cpp";
const SITE = "column->addWidget(notice)";
const TEXT = "</script><img src=x>]]>\\n::error::";
const NAME = String.raw`"::error::<b>\"%2F#`;
const report = (format) => guimut("report", `--format=${format}`);
const results = JSON.parse(report("json"));
const removal = results.mutants.find((each) => each.operator === "REW" && each.widget === "notice");
const lines = new TextDecoder().decode(readFileSync(FILE)).split("\r\n");
const spanned = (line, column, endColumn) => lines[line - 1].slice(column - 1, endColumn - 1);

function sarif() {
  const [run] = JSON.parse(report("sarif")).runs;
  assert.equal(run.results.length, results.missed);
  const rules = run.tool.driver.rules.map(({ id }) => id);
  assert.ok(run.results.every(({ ruleId }) => rules.includes(ruleId)));
  const found = run.results.find(({ properties }) => properties.id === removal.id);
  const { artifactLocation, region } = found.locations[0].physicalLocation;
  assert.equal(artifactLocation.uri, "shop/src/shop%2C%20100%25.cpp");
  assert.equal(spanned(region.startLine, region.startColumn, region.endColumn), SITE);
  assert.ok(run.results.some(({ message }) => message.text.includes("<img src=x>\\]\\]>")));
}

function github() {
  const commands = report("github")
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [, kind, fields, message] = line.match(/^::(\w+) ([^:]*)::(.*)$/);
      const decoded = fields
        .split(",")
        .map((field) => field.split(/=(.*)/).map(decodeURIComponent));
      return { kind, message: decodeURIComponent(message), ...Object.fromEntries(decoded) };
    });
  assert.deepEqual([...new Set(commands.map(({ kind }) => kind))], ["notice", "warning"]);
  const found = commands.find(({ message }) => message.includes(removal.id));
  assert.equal(found.file, `shop/${FILE}`);
  assert.equal(spanned(found.line, found.col, found.endColumn), SITE);
  assert.ok(commands.some(({ message }) => message.includes(TEXT) && message.includes(NAME)));
}

async function markdown(page) {
  await page.setContent(new MarkdownIt({ html: true, linkify: true }).render(report("markdown")));
  assert.equal(await page.locator("body :is(img, script, a, b)").count(), 0);
  assert.ok((await page.locator("pre").allTextContents()).some((code) => code.includes(NAME)));
  assert.ok(
    (await page.locator("li > code, li > p > code").allTextContents()).some((code) =>
      code.includes(TEXT),
    ),
  );
}

async function stryker(page) {
  const document = JSON.parse(report("stryker"));
  const ajv = addFormats(new Ajv({ strict: false }));
  assert.ok(ajv.validate(schema, document), ajv.errorsText());
  assert.equal(document.schemaVersion, "2");
  const { mutants } = document.files[FILE];
  const statuses = {
    killed: "Killed",
    survived: "Survived",
    "not-exercised": "Survived",
    "not-covered": "NoCoverage",
    equivalent: "Ignored",
    ignored: "Ignored",
  };
  assert.deepEqual(
    new Set(results.mutants.map(({ verdict }) => verdict)),
    new Set(Object.keys(statuses)),
  );
  for (const { id, verdict } of results.mutants) {
    const { status, statusReason } = mutants.find((each) => each.id === id);
    assert.equal(status, statuses[verdict]);
    assert.match(statusReason, new RegExp(`^${verdict}: .`));
  }

  // The viewer's own entry point is a module, which a page that is a file may not load.
  const viewer = createRequire(import.meta.url).resolve(
    "mutation-testing-elements/mutation-test-elements.js",
  );
  writeFileSync(
    "viewer.html",
    `<meta charset="utf-8"><script src="${pathToFileURL(viewer)}"></script><mutation-test-report-app></mutation-test-report-app>`,
  );
  await page.goto(pathToFileURL("viewer.html").href);
  // The viewer takes a file's name for part of an address, so it cannot open one with a % in it.
  document.files = { "src/shop.cpp": document.files[FILE] };
  await page.$eval("mutation-test-report-app", (app, given) => (app.report = given), document);
  await page
    .getByText((100 * results.score).toFixed(2))
    .first()
    .waitFor();
  await page.getByRole("link", { name: "shop.cpp" }).first().click();
  const marked = page.locator(`span[data-mutant-id="${removal.id}"]`);
  await marked.first().waitFor({ state: "attached" });
  assert.equal((await marked.allTextContents()).join(""), SITE);
}

async function ownPage(page) {
  await checkSums(page);
  await page.locator("#map img").waitFor();
  await page.getByLabel("Search mutants").fill("</script><img");
  assert.ok((await page.textContent("#detail .cause")).includes(TEXT));
  await page.getByLabel("Search mutants").fill(removal.id);
  assert.equal(await page.textContent("#detail mark"), SITE);

  await page.getByLabel("Search mutants").fill("not-exercised refund");
  await page.keyboard.press("Enter");
  await page.getByText("1 more in this finding").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.locator("details .row").waitFor();
  await page.keyboard.press("ArrowDown");
  await page.locator("details .row[aria-current=true]").waitFor();

  await page.getByRole("link", { name: "Source", exact: true }).click();
  await page.getByText('// </script><script>document.title = "obeyed"</script> <!-- ]]>').waitFor();
  assert.equal(await page.title(), "shop · guimut");
}

sarif();
github();
await withPage(async (page) => {
  for (const check of [markdown, stryker, ownPage]) await check(page);
});
