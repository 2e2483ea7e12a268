// Whatever the campaign, each table of its page counts each mutant once. As a program, this checks
// the campaign in the folder that it is given, and prints the rows of its windows and widgets.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { guimut, withPage } from "./browser.mjs";

/** A table's rows, each as its name, the mutants caught and those that count. */
export const rowsOf = (page, facet, part = "tbody") =>
  page.$$eval(`#by-${facet} ${part} tr`, (rows) =>
    rows.map(({ cells }) => [
      cells[0].firstElementChild?.title ?? cells[0].textContent,
      ...cells[2].textContent.split("/").map(Number),
    ]),
  );

export async function checkSums(page, output = "guimut.out") {
  const { caught, missed } = JSON.parse(guimut("report", "--format=json", "-o", output));
  await page.goto(pathToFileURL(`${output}/report.html`).href);
  for (const facet of ["operator", "window", "widget", "file"]) {
    const rows = await rowsOf(page, facet);
    const sum = (column) => rows.reduce((total, row) => total + row[column], 0);
    assert.deepEqual([facet, sum(1), sum(2)], [facet, caught, caught + missed]);
    if (rows.length > 1)
      assert.deepEqual(await rowsOf(page, facet, "tfoot"), [["Total", caught, caught + missed]]);
    const names = rows.map(([name]) => name);
    assert.equal(new Set(names).size, names.length);
    for (const name of names) assert.doesNotMatch(name, /^\s*$|::$|^this$|::this$/);
  }
  const shares = (await rowsOf(page, "widget")).map(([, right, all]) => right / all);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  await withPage(async (page) => {
    await checkSums(page, process.argv[2]);
    for (const facet of ["window", "widget"])
      for (const [name, right, all] of await rowsOf(page, facet))
        console.log(`${facet} ${name} ${right}/${all}`);
    for (const title of await page.$$eval(".map .guard", (all) => all.map((it) => it.title)))
      console.log(`on the map ${title}`);
  });
}
