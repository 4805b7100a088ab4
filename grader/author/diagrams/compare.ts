import type { ClassModel, Member, ModuleModel } from '../../engine/model/model.js';
import { clip } from '../../engine/text.js';
import type { DrawnClass, DrawnMember, DrawnModule } from './mermaid.js';

// Far above real work; past these, Mermaid takes minutes over a picture that nobody can read.
const MAX_EXTRA_CLASSES = 10;
const MAX_EXTRA_MEMBERS = 30;
const MAX_PARAMETERS = 10;
const MAX_TEXT = 80;

/** The student's classes, with what is missing, extra or different against the solution marked. */
export function compareModule(
  solution: ModuleModel,
  written: ClassModel[],
  source: string,
): DrawnModule {
  const extra = written.filter(
    ({ name }, index) =>
      !solution.classes.some((model) => model.name === name) &&
      written.findIndex((other) => other.name === name) === index,
  );
  return {
    name: solution.name,
    classes: [
      ...solution.classes.map((model): DrawnClass => {
        const actual = written.find(({ name }) => name === model.name);
        return actual ? compareClass(model, actual, source) : { ...model, mark: 'missing' };
      }),
      ...extra.slice(0, MAX_EXTRA_CLASSES).map((actual): DrawnClass => ({
        ...clipClass(actual),
        relations: [],
        members: actual.members.slice(0, MAX_EXTRA_MEMBERS).map(clipMember),
        mark: 'extra',
      })),
    ],
  };
}

const bareName = ({ name }: Member): string => name.replace(/^[#_]+/, '').toLowerCase();

// Closest first, so that a field `_size` is paired with `#size`, not with the getter `size`.
const PAIRINGS: ((a: Member, b: Member) => boolean)[] = [
  (a, b) => a.name === b.name && a.kind === b.kind,
  (a, b) => bareName(a) === bareName(b) && a.kind === b.kind,
  (a, b) => a.name === b.name,
];

function compareClass(model: ClassModel, actual: ClassModel, source: string): DrawnClass {
  const unpaired = [...actual.members];
  const partners = new Map<Member, Member>();
  for (const isPair of PAIRINGS) {
    for (const expected of model.members.filter((member) => !partners.has(member))) {
      const index = unpaired.findIndex((member) => isPair(expected, member));
      if (index !== -1) partners.set(expected, unpaired.splice(index, 1)[0]);
    }
  }
  const members = model.members.map((expected): DrawnMember => {
    const member = partners.get(expected);
    if (!member && isImplied(expected, actual, source)) return { ...expected, type: '' };
    if (!member) return { ...expected, mark: 'missing' };
    const drawn = clipMember(member);
    return agrees(expected, member) ? drawn : { ...drawn, mark: 'different', expected };
  });
  const extra = unpaired
    .slice(0, MAX_EXTRA_MEMBERS)
    .map((member): DrawnMember => ({ ...clipMember(member), mark: 'extra' }));
  return {
    ...clipClass(actual),
    // Students write no @relation tags.
    relations: model.relations,
    members: [...members, ...extra],
    mark: actual.parent === model.parent ? undefined : 'different',
  };
}

/** The model holds what a class body declares, but an assignment or a parameter makes a field too. */
function isImplied(field: Member, owner: ClassModel, source: string): boolean {
  if (field.kind !== 'field' || !/^\w+$/.test(field.name)) return false;
  const { start, end } = owner.span;
  const [scope, pattern] = field.isStatic
    ? [source, `\\b${owner.name}\\.${field.name} *=[^=]`]
    : [source.slice(start, end), `this\\.${field.name} *=[^=]|(public|readonly) ${field.name}\\b`];
  return new RegExp(pattern).test(scope.replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, ''));
}

/** Parameters' names are free, and a type that is not written (as in JavaScript) agrees. */
function agrees(expected: Member, actual: Member): boolean {
  const plain = (type: string): string => type.replace(/[\s;,]/g, '');
  const sameType = (a: string, b: string): boolean => !a || !b || plain(a) === plain(b);
  return (
    expected.name === actual.name &&
    expected.kind === actual.kind &&
    expected.isStatic === actual.isStatic &&
    sameType(expected.type, actual.type) &&
    expected.parameters.length === actual.parameters.length &&
    expected.parameters.every(({ type }, index) => sameType(type, actual.parameters[index].type))
  );
}

const short = (text: string): string => clip(text, MAX_TEXT);

function clipClass(model: ClassModel): ClassModel {
  return { ...model, name: short(model.name), parent: model.parent && short(model.parent) };
}

function clipMember(member: Member): Member {
  return {
    ...member,
    name: short(member.name),
    type: short(member.type),
    typeParameters: short(member.typeParameters),
    parameters: member.parameters
      .slice(0, MAX_PARAMETERS)
      .map((each) => ({ ...each, name: short(each.name), type: short(each.type) })),
  };
}
