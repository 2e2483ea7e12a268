// What PageData.cpp writes. Numbers that stand for something else index the summary's lists.

type Box = [x: number, y: number, width: number, height: number];

interface Mutant {
  id: string;
  operator: string;
  label: string;
  section: number;
  /** The first mutant that has the same cause, which may be itself. */
  leader: number;
  description: string;
  /** As the source names it. */
  widget: string;
  cause: string;
  file: number;
  /** Columns count UTF-16 units from 1, and the end is just past the span. */
  span: [line: number, column: number, endLine: number, endColumn: number];
  site: number;
  tests: number;
  /** Added by the script. */
  index: number;
  haystack?: string;
}

interface Picture {
  picture: string;
  width: number;
  height: number;
}

interface WindowMap extends Picture {
  widgets: { path: number; box: Box; pane: boolean }[];
}

interface Summary {
  project: string;
  /** Set when the mutants that ran are a sample. */
  interval?: [number, number];
  sections: string[];
  operators: Record<string, { name: string }>;
  mutants: Mutant[];
  /** The paths of each site's widgets. */
  sites: number[][];
  windows: { name: string; maps: WindowMap[] }[];
  paths: string[];
  files: string[];
  /** Names of tests, a line each. */
  testLists: string[];
  tests: [name: string, problem: string][];
  skipped: [location: string, reason: string][];
}

type MismatchRow = [
  widget: string,
  property: string,
  expected: string,
  actual: string,
  hundredthsOfEntropy: number,
  noise: boolean,
  remark: string,
  place: string,
];

interface Shot extends Picture {
  outlines: Box[];
}

interface Details {
  function: string;
  advice: string;
  code: string;
  reason: string[];
  mismatches: MismatchRow[];
  before?: Shot;
  after?: Shot;
}

type Child = Node | string | false | null | undefined;

/** What the address holds after its #. */
type Route = Record<string, string | undefined>;

interface View {
  element: HTMLElement;
  show(route: Route): void;
}
