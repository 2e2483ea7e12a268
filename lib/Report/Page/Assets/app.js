// The frame around the views: the tabs, the search field, and the focus when views change.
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
  const tabs = Object.entries(views).map(([view, { title }]) => ({ view, tab: link({}, title) }));

  /** The link by which the reader left each entry of the history. @type {Element[]} */
  const exits = [];
  addEventListener("click", ({ target }) => {
    const exit = target instanceof Element && target.closest("a");
    if (exit) history.replaceState({ scrollY, exit: exits.push(exit) - 1 }, "");
  });

  const showRoute = () => {
    const route = currentRoute();
    const name = Object.keys(views).find((each) => each === route.view) ?? "overview";
    const view = (views[name].made ??= views[name].make());
    const focused = document.activeElement;
    const isOtherView = !view.element.isConnected;
    const isFirstView = Object.values(views).every(({ made }) => !made?.element.isConnected);
    if (isOtherView) fill(byId("main"), view.element);
    view.show(route);
    if (isOtherView && !isFirstView && (history.state || name === "overview")) {
      scrollTo(0, history.state?.scrollY ?? 0);
    }
    if (focused && focused !== document.body && !focused.checkVisibility()) {
      const exit = isOtherView ? exits[history.state?.exit] : undefined;
      const target = exit?.isConnected ? exit : view.focusTarget();
      if (target instanceof HTMLElement) target.focus();
    }
    for (const each of tabs) {
      const source = route.id ? "" : route.source;
      each.tab.href = addressOf({ ...route, view: each.view, source });
      each.tab.ariaCurrent = each.view === name ? "page" : "false";
    }
    if (search.value !== (route.q ?? "")) search.value = route.q ?? "";
  };

  search.addEventListener("input", () => {
    const isListed = ["mutants", "source"].includes(currentRoute().view ?? "");
    const changes = { q: search.value, id: "", finding: "" };
    if (isListed) navigate(changes);
    else visit({ ...changes, view: "mutants" });
  });
  search.addEventListener("keydown", (event) => {
    const row = document.querySelector(".list [tabindex='0']");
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

  document.title = `${campaign.project} · guimut`;
  fill(byId("project"), campaign.project);
  fill(
    byId("views"),
    tabs.map(({ tab }) => tab),
  );
  addEventListener("hashchange", showRoute);
  showRoute();
}
