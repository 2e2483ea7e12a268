// What long lists share: rows that are made as they come near, and one stop for the Tab key.
/* exported lazyList, tabStop, arrowKeys, keepInView, hasModifier */
"use strict";

/** @param {KeyboardEvent} event */
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * Adds items as the reader scrolls, so that a campaign of any size opens at once.
 * @param {HTMLElement} scroller
 * @param {(at: number) => Child | Child[]} makeItem
 */
function lazyList(scroller, makeItem) {
  const pageLength = 100;
  const items = h("ul");
  const end = h("div", { class: "end" });
  scroller.append(items, end);
  let length = 0;
  let listed = 0;
  /** @param {number} at */
  function reach(at) {
    for (const last = Math.min(length, at + pageLength); listed < last; listed++) {
      for (const item of [makeItem(listed)].flat()) if (item) items.append(item);
    }
  }
  new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && reach(listed), {
    root: scroller,
    rootMargin: "600px",
  }).observe(end);
  return {
    reach,
    /** @param {number} newLength */
    reset(newLength) {
      [length, listed] = [newLength, 0];
      fill(items);
      scroller.scrollTop = 0;
      reach(0);
    },
  };
}

/**
 * Makes one item of a group the only one that the Tab key stops at.
 * @param {Element} group
 * @param {Element | null | undefined} item
 */
function tabStop(group, item) {
  for (const old of group.querySelectorAll("[tabindex='0']")) old.setAttribute("tabindex", "-1");
  item?.setAttribute("tabindex", "0");
}

/**
 * The arrow keys, Home and End move the focus among a group's items.
 * @param {HTMLElement} group
 * @param {string} selector
 * @param {(item: HTMLElement) => void} [onMove]
 */
function arrowKeys(group, selector, onMove) {
  group.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(selector)) tabStop(group, target);
  });
  group.addEventListener("keydown", (event) => {
    const items = /** @type {HTMLElement[]} */ ([...group.querySelectorAll(selector)]);
    const at = items.findIndex((item) => item === event.target);
    const wanted = {
      ArrowDown: at + 1,
      ArrowRight: at + 1,
      ArrowUp: at - 1,
      ArrowLeft: at - 1,
      Home: 0,
      End: items.length - 1,
    }[event.key];
    if (at < 0 || wanted === undefined || hasModifier(event)) return;
    event.preventDefault();
    items[wanted]?.focus();
    if (items[wanted]) onMove?.(items[wanted]);
  });
}

/** Scrolls a list to one of its items, and leaves the page where it is. @param {Element} scroller @param {Element | null | undefined} item */
function keepInView(scroller, item) {
  if (!item) return;
  const outer = scroller.getBoundingClientRect();
  const inner = item.getBoundingClientRect();
  const style = getComputedStyle(scroller);
  const top = outer.top + (parseFloat(style.scrollPaddingTop) || 0);
  const bottom = outer.bottom - (parseFloat(style.scrollPaddingBottom) || 0);
  if (inner.top < top) scroller.scrollTop -= top - inner.top;
  else if (inner.bottom > bottom) scroller.scrollTop += Math.ceil(inner.bottom - bottom);
}
