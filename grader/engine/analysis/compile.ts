import ts from 'typescript';
import type { Finding } from '../finding.js';
import { withLabNames } from '../model/find.js';
import { type ModuleModel, classesOf } from '../model/model.js';
import { readModule } from '../model/read.js';
import type { SourceFile } from '../submission.js';
import type { CompiledModule } from './compiled.js';
import { instrument } from './script/instrument.js';
import type { Script } from './script/script.js';
import { recover } from './syntax/recover.js';

const MAX_FINDINGS = 40;

/** Reads one of a student's files, whatever its state. `source` is the tree of the text that runs. */
export function compile(
  model: ModuleModel[],
  { module, path, language, text }: SourceFile,
): { compiled: CompiledModule; source: ts.SourceFile } {
  const { parsed, findings } = recover(module, text, model);
  const { source } = parsed;
  const members = classesOf(model).flatMap((each) => each.members);
  const getters = members.filter(({ kind }) => kind === 'getter').map(({ name }) => name);
  const script = instrument(parsed, { getters });
  const written = withLabNames(readModule(source), model);
  for (const { name, members: own } of written.classes) {
    const isLeftOut = (member: string): boolean =>
      findings.some((each) => each.isLeftOut && each.subject === `${name}.${member}`);
    for (const member of own) if (isLeftOut(member.name)) member.body = 'empty';
  }
  const { importedFiles, referencedFiles } = ts.preProcessFile(source.text, true, true);
  const compiled: CompiledModule = {
    ...written,
    ...{ language, path, script, original: text, text: source.text },
    findings: [...findings, ...undeclaredPrivates(module, script, model)].slice(0, MAX_FINDINGS),
    specifiers: [...importedFiles, ...referencedFiles].slice(0, 100).map(({ fileName, pos }) => ({
      specifier: fileName,
      line: source.getLineAndCharacterOfPosition(pos).line + 1,
    })),
  };
  return { compiled, source };
}

/** Linking declares them, so that the rest of the class can be graded. */
function undeclaredPrivates(module: string, { pieces }: Script, model: ModuleModel[]): Finding[] {
  const known = new Set(pieces.map(({ className, member }) => `${className}.${member?.name}`));
  return pieces.flatMap(({ className, member, privates = [] }) =>
    privates.flatMap(({ name, line }): Finding[] => {
      const subject = `${className}.${name}`;
      if (known.has(subject)) return [];
      known.add(subject);
      const expected = classesOf(model).find((each) => each.name === className);
      const common = {
        kind: 'syntax',
        place: { module, line },
        details: { name, owner: className },
      } as const;
      if (expected?.members.some((each) => each.name === name)) {
        return [{ ...common, slip: 'private-not-declared', subject, rule: 'private-fields' }];
      }
      const user = member ? `${className}.${member.name}` : className!;
      return [{ ...common, slip: 'unknown-private', subject: user, rule: 'strict-mode' }];
    }),
  );
}
