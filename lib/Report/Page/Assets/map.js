// The map of a window: its picture, with each widget coloured by the share of its faults caught.
/* exported mapCard, describeShare */
"use strict";

/** @param {Widget} widget */
function describeShare({ mutants }) {
  const { caught, missed } = tally(mutants);
  const total = caught + missed;
  return total ? `${caught} of ${counted(total, "fault")} caught` : "no fault tried";
}

/** Null for a widget that has no part in the score. @param {Widget} widget @param {string} [objectName] */
function widgetButton(widget, objectName) {
  const { caught, missed } = tally(widget.mutants);
  if (caught + missed === 0) return null;
  const alias = objectName && objectName !== widget.name ? ` (${objectName})` : "";
  const title = `${widget.name}${alias}: ${describeShare(widget)}`;
  return h(
    "button",
    {
      class: "guard",
      style: `--caught: ${caught / (caught + missed)};`,
      value: widget.key,
      title,
      "aria-label": title,
      tabindex: -1,
      onclick: () => visit({ widget: widget.key }),
    },
    h("b", {}, `${caught}/${caught + missed}`),
  );
}

/** Panes that end near one corner put their counts side by side. @param {Box} box @param {WindowMap} map */
function panesAtCornerOf(box, map) {
  const near = Math.max(map.width, map.height) / 30;
  const panes = map.regions.filter(({ isPane }) => isPane).map((pane) => pane.box);
  return panes
    .slice(panes.indexOf(box) + 1)
    .filter(([x, y, width, height]) =>
      [x + width - box[0] - box[2], y + height - box[1] - box[3]].every(
        (it) => Math.abs(it) < near,
      ),
    ).length;
}

/** @param {WindowMap} map @param {string} name */
function mapPicture(map, name) {
  const { width, height } = map;
  const inReadingOrder = [...map.regions].sort(
    (a, b) => a.box[1] - b.box[1] || a.box[0] - b.box[0],
  );
  const regions = inReadingOrder.map(({ widget, box, isPane, objectName }) => {
    const button = widgetButton(campaign.widgets[widget], objectName);
    if (!button) return null;
    button.classList.toggle("pane", isPane);
    if (isPane) button.style.setProperty("--nesting", String(panesAtCornerOf(box, map)));
    // The smaller lies on top, so that each can be seen and chosen.
    button.style.cssText += `${placeBox(box, map)};z-index:${width * height - box[2] * box[3]}`;
    return button;
  });
  // Outlines lie below all buttons, so that none crosses a count.
  const outlines = regions.map(
    (button) => button && h("span", { class: "edge", style: `${button.style.cssText};z-index:0` }),
  );
  return h(
    "div",
    { class: "picture map", style: `--width: ${width}; --height: ${height}` },
    h("img", { src: pictureAddress(map), width, height, alt: name }),
    outlines,
    regions,
  );
}

/** The window's widgets that none of its maps has. @param {MappedWindow} window */
function undrawnWidgets(window) {
  const drawn = new Set(window.maps.flatMap(({ regions }) => regions.map(({ widget }) => widget)));
  return campaign.widgets.flatMap((widget, at) => {
    const button = windowOf(widget) === window && !drawn.has(at) && widgetButton(widget);
    if (button) button.prepend(widget.name);
    return button ? [button] : [];
  });
}

/** Null when no mutant belongs to a window. */
function mapCard() {
  const byWindow = groupBy(campaign.mutants, windowNameOf);
  const views = campaign.windows
    .map((window) => ({ window, counts: tally(byWindow.get(window.name) ?? []) }))
    .filter(({ counts }) => counts.caught + counts.missed > 0)
    .map(({ window, counts }) => ({ window, urgency: window.maps.length ? 1 + counts.missed : 0 }))
    .sort((left, right) => right.urgency - left.urgency)
    .flatMap(({ window }) =>
      (window.maps.length ? window.maps : [undefined]).map((map, at) => ({ window, map, at })),
    );
  if (views.length === 0) return null;

  const stage = h("div", { class: "stage" });
  const elsewhere = h("div", { class: "elsewhere" });
  for (const group of [stage, elsewhere]) arrowKeys(group, ".guard");
  let shown = -1;
  /** @type {Widget | undefined} */
  let chosen;
  /** @param {number} index */
  function showView(index) {
    const { window, map } = views[index];
    if (index !== shown) {
      fill(stage, map ? mapPicture(map, window.name) : absent("No test has a picture of it."));
      const undrawn = undrawnWidgets(window);
      fill(elsewhere, undrawn.length > 0 && h("h3", {}, "Also in this window"), undrawn);
    }
    choice.value = String((shown = index));
    for (const group of [stage, elsewhere]) {
      const buttons = [...group.querySelectorAll("button")];
      for (const button of buttons) button.ariaPressed = String(button.value === chosen?.key);
      const pressed = buttons.find((button) => button.value === chosen?.key);
      if (!group.contains(document.activeElement)) tabStop(group, pressed ?? buttons[0]);
      if (group === elsewhere) keepInView(group, pressed);
    }
  }

  const names = views.map(({ window, at }) => window.name + (at ? `, view ${at + 1}` : ""));
  const choice = picker(
    "Window",
    names.map((name, index) => [String(index), name]),
    (value) => showView(Number(value)),
  );
  const element = h(
    "section",
    { class: "card", id: "map" },
    h(
      "header",
      {},
      h("h2", {}, "How well each widget is guarded"),
      views.length > 1 ? choice : h("span", { class: "quiet" }, names[0]),
    ),
    stage,
    elsewhere,
    h("p", { class: "legend scale" }, "No fault caught", h("span"), "All caught"),
  );
  return {
    element,
    /** Turns to a view that has the widget, unless this one does. @param {Widget | undefined} widget */
    show(widget) {
      /** @param {typeof views[0]} view */
      const draws = ({ map }) => map?.regions.some((it) => campaign.widgets[it.widget] === widget);
      /** @param {typeof views[0]} view */
      const isHome = ({ window }) => widget && window === windowOf(widget);
      const candidates = [
        shown >= 0 && (widget === chosen || draws(views[shown])) ? shown : -1,
        views.findIndex((view) => isHome(view) && draws(view)),
        shown >= 0 && isHome(views[shown]) ? shown : views.findIndex(isHome),
        shown,
      ];
      chosen = widget;
      showView(candidates.find((index) => index >= 0) ?? 0);
    },
  };
}
