// What PageData.cpp writes. Numbers that stand for something else index the summary's lists.

type Box = [x: number, y: number, width: number, height: number];

interface Mutant {
  id: string;
  operator: string;
  outcome: string;
  /** The verdict, in the page's words. */
  label: string;
  /** Each missed mutant has one. */
  finding?: number;
  /** It is missed, and guimut.accepted does not list it. */
  isNew?: boolean;
  description: string;
  widget: number;
  cause: string;
  file: number;
  /** Columns count UTF-16 units from 1, and the end is just past the span. */
  span: [line: number, column: number, endLine: number, endColumn: number];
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
  regions: { widget: number; box: Box; isPane: boolean; objectName: string }[];
}

interface MappedWindow {
  name: string;
  paths: string[];
  maps: WindowMap[];
}

/** As the source has it, so a loop's widgets are one. One without a scope stands for a class. */
interface Widget {
  name: string;
  scope: string;
  /** The one that it counts for. */
  window: number | null;
  paths: string[];
  /** Added by the script. */
  key: string;
  mutants: Mutant[];
}

interface Finding {
  id: string;
  title: string;
  advice: string;
  place: string;
  size: string;
  isCosmetic: boolean;
  /** Some of its mutants are. */
  isNew: boolean;
  /** Added by the script. */
  mutants: Mutant[];
}

interface Summary {
  project: string;
  /** Set when the mutants that ran are a sample. */
  isOfChanges: boolean;
  interval?: [number, number];
  /** The campaign was held against guimut.accepted. */
  isGated: boolean;
  operators: Record<string, { name: string }>;
  /** Those of each finding in turn, and then the others. */
  mutants: Mutant[];
  findings: Finding[];
  widgets: Widget[];
  windows: MappedWindow[];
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
  /** Where the focus goes when what had it is gone. */
  focusTarget(): Element | null | undefined;
}
