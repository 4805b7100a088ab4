import ts from 'typescript';
import { type ModuleModel, classesOf } from '../model/model.js';
import { readModule } from '../model/read.js';
import type { SourceFile } from '../submission.js';
import type { CompiledModule, Slip } from './compiled.js';
import { instrument } from './script/instrument.js';
import type { Script } from './script/script.js';
import { recover } from './syntax/recover.js';

const MAX_SLIPS = 40;

/** Reads one of a student's files, whatever its state. `source` is the tree of the text that runs. */
export function compile(
  model: ModuleModel[],
  { module, path, language, text }: SourceFile,
): { compiled: CompiledModule; source: ts.SourceFile } {
  const { parsed, slips } = recover(module, text);
  const { source } = parsed;
  const members = classesOf(model).flatMap((each) => each.members);
  const getters = members.filter(({ kind }) => kind === 'getter').map(({ name }) => name);
  const script = instrument(parsed, { getters });
  const written = readModule(source);
  for (const { name, members: own } of written.classes) {
    const isLeftOut = (member: string): boolean =>
      slips.some((slip) => slip.isLeftOut && slip.subject === `${name}.${member}`);
    for (const member of own) if (isLeftOut(member.name)) member.body = 'empty';
  }
  const { importedFiles, referencedFiles } = ts.preProcessFile(source.text, true, true);
  const compiled: CompiledModule = {
    ...written,
    ...{ language, path, script, original: text, text: source.text },
    slips: [...slips, ...undeclaredPrivates(script, model)].slice(0, MAX_SLIPS),
    specifiers: [...importedFiles, ...referencedFiles].slice(0, 100).map(({ fileName, pos }) => ({
      specifier: fileName,
      line: source.getLineAndCharacterOfPosition(pos).line + 1,
    })),
  };
  return { compiled, source };
}

/** Linking declares them, so that the rest of the class can be graded. */
function undeclaredPrivates({ pieces }: Script, model: ModuleModel[]): Slip[] {
  const known = new Set(pieces.map(({ className, member }) => `${className}.${member?.name}`));
  return pieces.flatMap(({ className, member, privates = [] }) =>
    privates.flatMap(({ name, line }): Slip[] => {
      const subject = `${className}.${name}`;
      if (known.has(subject)) return [];
      known.add(subject);
      const expected = classesOf(model).find((each) => each.name === className);
      const message = `${name} is used here, but ${className} does not declare it.`;
      if (expected?.members.some((each) => each.name === name)) {
        const hint = 'Declare each # member in the body of its class, outside the methods.';
        return [{ subject, line, message, hint, rule: 'private-fields' }];
      }
      const hint = 'Check its spelling. A # name works only inside the class that declares it.';
      const user = member ? `${className}.${member.name}` : className!;
      return [{ subject: user, line, message, hint, rule: 'strict-mode' }];
    }),
  );
}
