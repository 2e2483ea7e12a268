// The widgets: on the map of their window, in a table, and the chosen one with its findings.
/* exported widgetsSpread */
"use strict";

/** @param {string} key */
function widgetControl(key) {
  const { name, scope } = widgetsByKey.get(key) ?? {};
  const onclick = () => visit({ widget: key });
  return h("button", { value: key, onclick }, name, scope && h("small", {}, scope));
}

/** @param {Widget} widget */
function widgetSummary(widget) {
  const byFinding = groupBy(widget.mutants, findingOf);
  const findings = [...byFinding].map(([finding, mutants]) => {
    const onclick = () => visit({ finding: finding?.id, id: mutants[0].id });
    const size = h("small", {}, `${mutants.length} missed`);
    return finding && h("li", {}, h("button", { onclick }, newPill(finding), finding.title, size));
  });
  const all = counted(widget.mutants.length, "mutant");
  return [
    h(
      "p",
      { class: "facts" },
      h("span", {}, describeShare(widget)),
      h("span", {}, windowOf(widget)?.name ?? NO_WINDOW),
      link({ view: "mutants", widget: widget.key }, `List its ${all}`),
    ),
    h("ul", {}, findings),
  ];
}

/** @returns {View} */
function widgetsSpread() {
  const map = mapCard();
  const table = breakdownCard("By widget", "widget", { control: widgetControl, order: worstFirst });
  const panel = h("section", { id: "widget", "aria-live": "polite" });
  table?.append(panel);
  const element = h("div", { class: map ? "spread widgets" : "" }, map?.element, table);
  element.hidden = !table;
  const rows = table?.querySelector(".rows");
  /** @type {string | undefined} */
  let shown;

  /** @param {Route} route */
  function show({ widget: key }) {
    const widget = widgetsByKey.get(key ?? "");
    map?.show(widget);
    panel.hidden = !key;
    if (key && key !== shown) {
      const onclick = () => visit({ widget: "" });
      const close = h("button", { class: "round", "aria-label": "Choose no widget", onclick }, "×");
      const header = h("header", {}, h("h2", {}, widget?.name ?? "Not found"), close);
      fill(panel, header, widget ? widgetSummary(widget) : absent(absence("widget", key)));
    }
    shown = key;
    if (!rows) return;
    rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = [...rows.querySelectorAll("button")].find(({ value }) => value === key);
    row?.closest("tr")?.setAttribute("aria-current", "true");
    if (row) tabStop(rows, row);
    keepInView(rows, row?.closest("tr"));
  }
  return { element, show, focusTarget: () => rows?.querySelector("[tabindex='0']") };
}
