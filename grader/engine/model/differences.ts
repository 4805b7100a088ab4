// Each way in which a student's class can differ from the diagram, and how to say it.
import type { RuleName } from '../settings.js';
import { clip } from '../text.js';

export type ModelRule = Exclude<RuleName, 'strict-mode'>;

export interface Difference {
  kind: DifferenceKind;
  /** The one rule that charges for it. */
  rule: ModelRule;
  message: string;
  /** In the student's file. */
  line: number;
  /** The class that holds that line, where it is an ancestor, which may be in another file. */
  inheritedFrom?: string;
}

/** What a message may name. `name` and `kind` are the diagram's, and the `found` ones the student's. */
export interface Wording {
  owner?: string;
  name: string;
  kind?: string;
  found?: string;
  foundKind?: string;
}

const MESSAGES = {
  // A member
  missing: (w) => `${w.owner} has no ${w.kind} named ${w.name}.`,
  misspelled: (w) => `${w.owner} has ${w.found}. Did you mean ${w.name}?`,
  namedAfterClass: (w) =>
    `${w.owner} has a method named ${w.found}, which new never calls. In JavaScript, a constructor is not named after its class: name it constructor.`,
  wrongKind: (w) => `${w.owner}.${w.name} is a ${w.foundKind}, but the diagram shows a ${w.kind}.`,
  notStatic: (w) =>
    `${w.owner}.${w.name} belongs to the class, not to each object: make it static.`,
  isStatic: (w) => `${w.owner}.${w.name} is static, but each object needs its own.`,
  hidden: (w) =>
    `${w.owner}.${w.found} is ${w.foundKind}, but the diagram shows a public ${w.kind}, ${w.name}.`,
  wrongAccess: (w) =>
    `${w.owner}.${w.found} is ${w.foundKind}, but the diagram shows it as ${w.kind}.`,
  memberNotAbstract: (w) =>
    `${w.owner}.${w.name} is abstract in the diagram. Declare it with abstract, and give it no body.`,
  memberIsAbstract: (w) =>
    `${w.owner}.${w.name} is abstract, but ${w.owner} should have the code for it.`,
  extraSetter: (w) =>
    `${w.owner} has a setter for ${w.name}, so any code can change it. The diagram shows only a getter: remove the setter.`,
  // A # member
  undeclared: (w) => `${w.owner} does not declare ${w.name}, which the diagram shows as private.`,
  keyword: (w) =>
    `${w.owner}.${w.found} uses TypeScript's ${w.foundKind}, which is gone once the code is compiled. Name it ${w.name}.`,
  underscore: (w) =>
    `${w.owner}.${w.found} is private by convention only: any code can still reach it. Name it ${w.name}.`,
  public: (w) => `${w.owner}.${w.found} is public, so any code can reach it. Name it ${w.name}.`,
  unused: (w) =>
    `${w.owner} declares ${w.name} but never reads it, and uses ${w.found}, which any code can reach. Use ${w.name} in its place.`,
  // A class
  notAClass: (w) =>
    `${w.name} is not declared with class. Write it as class ${w.name} { … }, with its members inside.`,
  wrongParent: (w) =>
    `${w.owner} should extend ${w.name}: write class ${w.owner} extends ${w.name}.`,
  notAbstract: (w) => `${w.name} is abstract in the diagram: write abstract class ${w.name}.`,
  isAbstract: (w) =>
    `${w.name} is abstract, so new ${w.name}() is not allowed. Remove the word abstract.`,
  missingInterface: (w) =>
    `${w.owner} should implement the interface ${w.name}: add implements ${w.name}.`,
  // An export
  notExported: (w) => `${w.name} is not exported, so import { ${w.name} } cannot find it.`,
  commonJs: (w) =>
    `${w.name} is not exported by name: module.exports belongs to CommonJS, and this file is an ES module. Put export before ${w.name}'s declaration.`,
  asDefault: (w) => `${w.name} is the default export, but import { ${w.name} } needs a named one.`,
  notDefault: (w) => `${w.name} should be the default export: put export default before it.`,
  misspelledExport: (w) =>
    `${w.name} is missing, but there is a ${w.kind} ${w.found}. Did you mean ${w.name}?`,
  missingExport: (w) => `${w.name} is missing: this file has no ${w.kind} of that name.`,
} satisfies Record<string, (wording: Wording) => string>;

export type DifferenceKind = keyof typeof MESSAGES;

export function difference(
  kind: DifferenceKind,
  rule: ModelRule,
  place: { span: { line: number }; inheritedFrom?: string },
  wording: Wording,
): Difference {
  const message = MESSAGES[kind]({ ...wording, found: clip(wording.found ?? '', 60) });
  return { kind, rule, message, line: place.span.line, inheritedFrom: place.inheritedFrom };
}
