// The frame around the views: the address, the search field and the theme.
"use strict";

{
  /** @type {Record<string, { title: string, make: () => View, made?: View }>} */
  const views = {
    overview: { title: "Overview", make: overviewView },
    mutants: { title: "Mutants", make: mutantsView },
    source: { title: "Source", make: sourceView },
  };
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const tabs = Object.entries(views).map(([view, { title }]) => link({ view }, title));

  const showRoute = () => {
    const route = currentRoute();
    const current =
      Object.entries(views).find(([name]) => name === route.view)?.[1] ?? views.overview;
    current.made ??= current.make();
    if (!current.made.element.isConnected) {
      fill(byId("main"), current.made.element);
      scrollTo(0, 0);
    }
    current.made.show(route);
    for (const tab of tabs) tab.ariaCurrent = tab.textContent === current.title ? "page" : "false";
    if (search.value !== (route.q ?? "")) search.value = route.q ?? "";
  };

  search.addEventListener("input", () => {
    if (currentRoute().view !== "mutants") history.pushState(null, "", "#view=mutants");
    navigate({ q: search.value, id: "" });
  });
  search.addEventListener("keydown", (event) => {
    const row = document.querySelector(".row[tabindex='0']");
    if (["Enter", "ArrowDown"].includes(event.key) && row instanceof HTMLElement) {
      event.preventDefault();
      event.stopPropagation();
      row.focus();
    }
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === search || hasModifier(event)) return;
    event.preventDefault();
    search.focus();
    search.select();
  });

  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => root.classList.toggle("dark", prefersDark.matches);
  prefersDark.addEventListener("change", followSystem);
  byId("theme").addEventListener("click", () => root.classList.toggle("dark"));
  followSystem();

  document.title = `${campaign.project} · guimut`;
  fill(byId("project"), campaign.project);
  fill(byId("views"), tabs);
  addEventListener("hashchange", showRoute);
  showRoute();
}
