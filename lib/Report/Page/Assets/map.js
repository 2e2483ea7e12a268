// The map of a window: its picture, with each widget coloured by the share of its faults caught.
/* exported mapCard */
"use strict";

/** A widget that the program gave no name goes by the one in the source. @param {number} path @param {Mutant[]} mutants */
function widgetName(path, mutants) {
  const name = shortName(campaign.paths[path]);
  return (name.includes("#") && mutants[0]?.widget) || name;
}

/**
 * @param {number} path
 * @param {Mutant[]} mutants
 * @param {(path: number) => void} onPick
 */
function widgetButton(path, mutants, onPick) {
  const counts = tally(mutants);
  const total = counts.caught + counts.missed;
  const verdict = total
    ? `${counts.caught} of ${counted(total, "fault")} caught`
    : "no fault tried";
  const title = `${widgetName(path, mutants)}: ${verdict}`;
  return h(
    "button",
    {
      class: total ? "guard" : "guard untried",
      style: `--caught: ${total && counts.caught / total};`,
      "data-path": path,
      title,
      "aria-label": title,
      disabled: total === 0,
      onclick: () => onPick(path),
    },
    total > 0 && h("b", {}, `${counts.caught}/${total}`),
  );
}

/**
 * @param {WindowMap} map
 * @param {(path: number) => HTMLElement} buttonFor
 */
function mapPicture(map, buttonFor) {
  const regions = map.widgets.map(({ path, box, pane }) => {
    const button = buttonFor(path);
    button.classList.toggle("pane", pane);
    button.style.cssText += placeBox(box, map);
    return button;
  });
  const { width, height } = map;
  const scale = Math.max(1, Math.min(1.5, 420 / height));
  return h(
    "div",
    { class: `picture map${width > 480 ? " wide" : ""}`, style: `width: ${width * scale}px` },
    h("img", { src: pictureAddress(map), width, height, alt: "The window" }),
    regions,
  );
}

/**
 * Null when no mutant is known to belong to a window.
 * @param {(path: number) => void} onPick
 */
function mapCard(onPick) {
  const byPath = groupBy(campaign.mutants, widgetsOf);
  const byWindow = groupBy(campaign.mutants, windowsOf);
  /** @param {Summary["windows"][0]} window */
  const urgency = ({ name, maps }) =>
    maps.length ? 1 + tally(byWindow.get(name) ?? []).missed : 0;
  const views = campaign.windows
    .map((window) => ({ window, urgency: urgency(window) }))
    .sort((left, right) => right.urgency - left.urgency)
    .flatMap(({ window }) =>
      (window.maps.length ? window.maps : [undefined]).map((map, at) => ({ window, map, at })),
    );
  if (views.length === 0) return null;

  const stage = h("div", { class: "stage" });
  const elsewhere = h("div", { class: "elsewhere" });
  /** @param {number} path */
  const buttonFor = (path) => widgetButton(path, byPath.get(path) ?? [], onPick);
  /** @param {number} index */
  function showView(index) {
    const { window, map } = views[index];
    fill(stage, map ? mapPicture(map, buttonFor) : h("p", { class: "absent" }, "No test shows it"));
    const drawn = new Set(window.maps.flatMap(({ widgets }) => widgets.map(({ path }) => path)));
    const unseen = [...byPath.keys()]
      .filter((path) => !drawn.has(path) && campaign.paths[path].split("/")[0] === window.name)
      .map((path) => {
        const button = buttonFor(path);
        button.prepend(widgetName(path, byPath.get(path) ?? []));
        return button;
      });
    fill(elsewhere, unseen.length > 0 && h("h3", {}, "Not in the picture"), unseen);
  }
  showView(0);

  const names = views.map(({ window, at }) => window.name + (at ? `, view ${at + 1}` : ""));
  const choice = picker(
    "Window",
    names.map((name, index) => [String(index), name]),
    (value) => showView(Number(value)),
  );
  return h(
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
}
