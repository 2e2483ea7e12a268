// For tools/scripts/benchmark-report: the seconds until a page is painted, and that a search takes.
import { pathToFileURL } from "node:url";
import { withPage } from "./browser.mjs";

await withPage(async (page) => {
  await page.goto(pathToFileURL(process.argv[2]).href);
  const seconds = await page.evaluate(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await painted();
    const opened = performance.now();
    const search = document.getElementById("search");
    search.value = "remove";
    search.dispatchEvent(new Event("input"));
    await painted();
    return [opened / 1000, (performance.now() - opened) / 1000];
  });
  await page.locator(".row").first().waitFor();
  console.log(JSON.stringify(seconds));
});
