// The parts of a handout that are written from the class model: for each module, its diagram and
// a table of each class's members.
import fs from 'node:fs';
import path from 'node:path';
import { declarationOf } from '../diagrams/mermaid.js';
import type { Lab } from '../../node/lab.js';
import type { ClassModel, ModuleModel } from '../../engine/model/model.js';
import { shown } from '../../node/paths.js';
import { UsageError } from '../../engine/errors.js';
import { readText } from '../../node/files.js';
import { type Generated } from '../generated.js';
import { listed } from '../../engine/text.js';

const END = '<!-- end generated -->';
const SECTION =
  /<!-- begin generated: ([\w-]+) -->(?:(?!<!-- begin generated)[^])*?<!-- end generated -->/g;

export function handoutPath(lab: Lab): string {
  return path.join(lab.dirs.starter, 'README.md');
}

/** The handout as it should be, if the lab has one. A module with no section yet gets one last. */
export function refreshedHandout(lab: Lab, modules: ModuleModel[]): Generated {
  const file = handoutPath(lab);
  if (!fs.existsSync(file)) return new Map();
  const text = readText(file);
  const unpaired = text.replace(SECTION, '').match(/<!-- (begin|end) generated.*/);
  if (unpaired) throw new UsageError(`${shown(file)}: "${unpaired[0]}" has lost its partner`);

  const unplaced = new Set(modules);
  const refreshed = text.replace(SECTION, (_, name: string) => {
    const module = modules.find((candidate) => candidate.name === name);
    if (!module) {
      const known = listed(modules.map((candidate) => candidate.name));
      throw new UsageError(`${shown(file)} has a section for "${name}", but only ${known} exist`);
    }
    unplaced.delete(module);
    return section(lab, module);
  });
  const added = [...unplaced].map((module) => `\n${section(lab, module)}\n`);
  return new Map([[file, `${refreshed.trimEnd()}\n${added.join('')}`]]);
}

function section(lab: Lab, { name, classes }: ModuleModel): string {
  const description = [
    `Class diagram of ${listed(classes.map((model) => model.name))}`,
    ...classes.flatMap((model) =>
      model.relations.map(({ label, target }) => `${model.name} ${label} ${target}`),
    ),
  ].join('. ');
  return [
    `<!-- begin generated: ${name} -->\n<!-- prettier-ignore-start -->`,
    `![${description}.](../../diagrams/${lab.name}/${name}.svg)`,
    ...classes.flatMap(classSection),
    `<!-- prettier-ignore-end -->\n${END}`,
  ].join('\n\n');
}

function classSection({ name, parent, doc, members }: ClassModel): string[] {
  const row = (...cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const table = [
    row('Member', 'What it is or does'),
    row('---', '---'),
    ...members.map((member) => row(`\`${declarationOf(member)}\``, prose(member.doc))),
  ];
  const heading = `### ${name}${parent ? ` extends ${parent}` : ''}`;
  return [heading, prose(doc), table.join('\n')].filter(Boolean);
}

/** On one line, and with `Array<T>` outside backticks kept from being read as a tag. */
function prose(doc: string): string {
  return doc.replace(/\s+/g, ' ').replace(/`[^`]*`|</g, (match) => (match === '<' ? '\\<' : match));
}
