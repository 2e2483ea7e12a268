// Light or dark: as the system has it, until the reader chooses the other.
"use strict";

{
  const key = "guimut-theme";
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  /** @type {string | null} */
  let chosen = null;
  /** @param {(storage: Storage) => void} use */
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {
      // A sandboxed frame has no storage, so there the choice lasts until the page is closed.
    }
  };
  const isDark = () => (chosen ? chosen === "dark" : prefersDark.matches);
  const apply = () => document.documentElement.classList.toggle("dark", isDark());

  withStorage((storage) => (chosen = storage.getItem(key)));
  apply();
  prefersDark.addEventListener("change", apply);
  document.getElementById("theme")?.addEventListener("click", () => {
    const wantsDark = !isDark();
    chosen = wantsDark === prefersDark.matches ? null : wantsDark ? "dark" : "light";
    withStorage((storage) => (chosen ? storage.setItem(key, chosen) : storage.removeItem(key)));
    apply();
  });
}
