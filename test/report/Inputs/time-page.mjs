// For tools/benchmarks/report: the seconds until a page is painted, those that a search
// takes, and the renderer's CPU time for both.
import { pathToFileURL } from "node:url";
import { withPage } from "./browser.mjs";

await withPage(async (page) => {
  const renderer = await page.context().newCDPSession(page);
  await renderer.send("Performance.enable");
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
  const { metrics } = await renderer.send("Performance.getMetrics");
  console.log(
    JSON.stringify([...seconds, metrics.find(({ name }) => name === "ProcessTime").value]),
  );
});
