// Source code: colours for its words, and a mutant's place in it.
/* exported codeBlock, sourceExcerpt, sourceLine, linesOf */
"use strict";

const KEYWORDS =
  "auto|bool|break|case|char|class|const|continue|delete|double|dynamic_cast|else|enum|explicit|" +
  "false|for|if|int|namespace|new|nullptr|override|private|protected|public|return|static|" +
  "static_cast|struct|switch|template|this|true|typeid|typename|unsigned|using|virtual|void|while";
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*.*?\*\/|^\s*#\s*\w+)/.source,
    /(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')/.source,
    `\\b(?<keyword>${KEYWORDS})\\b`,
    /\b(?<macro>assert|[A-Z][A-Z_\d]{3,})(?=\()/.source,
  ].join("|"),
  "g",
);

/** @param {string} text @returns {Child[]} */
function colourWords(text) {
  const longest = 2000;
  if (text.length > longest) return [text];
  const pieces = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const kind = Object.entries(match.groups ?? {}).find(([, found]) => found)?.[0];
    pieces.push(text.slice(end, match.index), h("span", { class: kind }, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, text.slice(end)];
}

/** @param {string} code */
function codeBlock(code) {
  const body = h(
    "pre",
    { tabindex: 0, "aria-label": "Suggested code" },
    code
      .trimEnd()
      .split("\n")
      .flatMap((line) => [...colourWords(line), "\n"]),
  );
  const copy = h("button", { class: "copy" }, "Copy");
  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code);
      copy.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(body);
      copy.textContent = "Selected";
    }
  });
  return h("div", { class: "code" }, body, copy);
}

/** @param {number} file */
const linesOf = (file) =>
  sourceOf(file)
    .replace(/\r?\n$/, "")
    .split(/\r?\n/);

/**
 * @param {string} text
 * @param {number} number
 * @param {Mutant["span"] | undefined} span is marked where it touches this line
 * @param {...(Child | Child[])} after
 */
function sourceLine(text, number, span, ...after) {
  let words = colourWords(text);
  if (span && span[0] <= number && number <= span[2]) {
    const start = number === span[0] ? span[1] - 1 : text.length - text.trimStart().length;
    const end = number === span[2] ? span[3] - 1 : text.length;
    const marked = h("mark", {}, colourWords(text.slice(start, end)));
    words = [...colourWords(text.slice(0, start)), marked, ...colourWords(text.slice(end))];
  }
  return h("div", { class: "line", "data-line": number }, h("code", {}, words), ...after);
}

/** @param {Mutant} mutant */
function sourceExcerpt({ file, span }) {
  const first = Math.max(1, span[0] - 3);
  const lines = linesOf(file).slice(first - 1, Math.min(span[2], span[0] + 8) + 3);
  return h(
    "div",
    { class: "listing excerpt", tabindex: 0, role: "group", "aria-label": "Source" },
    lines.map((text, at) => sourceLine(text, first + at, span)),
  );
}
