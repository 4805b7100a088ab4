// The file runs in strict mode, and makes no mistake that strict mode catches.
import ts from 'typescript';
import type { Finding } from '../../finding.js';
import type { Member, ModuleModel } from '../../model/model.js';
import { spanOf, unwrapped, walk } from '../../model/syntax.js';
import type { LineMessage } from '../compiled.js';
import { undeclaredTargets } from './undeclared.js';

/** `charged` is what the other rules found: a mistake of theirs is not reported again. */
export function strictModeMistakes(
  source: ts.SourceFile,
  written: ModuleModel,
  charged: Finding[],
): LineMessage[] {
  // Octal numbers and escapes are among these. Past one, the tree is only the parser's guess.
  const [error] = (source as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] })
    .parseDiagnostics;
  if (error) {
    return [
      {
        line: lineAt(source, error.start),
        message: ts.flattenDiagnosticMessageText(error.messageText, ' '),
      },
    ];
  }
  const mistakes = [
    ...forbiddenSyntax(source),
    ...(written.language === 'ts' ? silencedTypeErrors(source) : []),
    ...undeclaredTargets(source).map((name) => ({
      line: spanOf(name).line,
      message: `${name.text} is assigned but never declared. Declare it with const or let.`,
    })),
    ...(charged.some(({ slip }) => slip === 'common-js-export')
      ? []
      : sloppyScript(source, written)),
    ...assignedGetters(written, charged),
  ];
  // `for (i = 0; i < 5; i++)` assigns twice, and is one mistake.
  return [...new Map(mistakes.map((each) => [`${each.line} ${each.message}`, each])).values()];
}

function forbiddenSyntax(source: ts.SourceFile): LineMessage[] {
  const mistakes: LineMessage[] = [];
  walk(source, (node) => {
    const what = forbiddenPart(node);
    if (what)
      mistakes.push({ line: spanOf(node).line, message: `Strict mode does not allow ${what}.` });
  });
  return mistakes;
}

function forbiddenPart(node: ts.Node): string | undefined {
  if (ts.isWithStatement(node)) return 'a with statement';
  if (ts.isDeleteExpression(node) && ts.isIdentifier(unwrapped(node.expression)))
    return 'delete on a variable';
  if (!ts.isFunctionLike(node)) return undefined;
  const names = node.parameters.flatMap(({ name }) => (ts.isIdentifier(name) ? [name.text] : []));
  return new Set(names).size < names.length ? 'two parameters with the same name' : undefined;
}

function silencedTypeErrors(source: ts.SourceFile): LineMessage[] {
  if (!/@ts-/i.test(source.text)) return [];
  return commentsIn(source).flatMap(({ pos, end }) => {
    const lastLine = source.text.slice(pos, end).replace(/\*\/$/, '').trimEnd().split('\n').at(-1)!;
    const directive = /^[\s/*]*(@ts-(?:ignore|nocheck|expect-error))/i.exec(lastLine)?.[1];
    if (!directive) return [];
    const message = `${directive} hides type errors. Remove it, and fix what it hides.`;
    return [{ line: lineAt(source, pos), message }];
  });
}

/** Every comment is in the space before some token. */
function commentsIn(node: ts.Node): ts.CommentRange[] {
  if (ts.isJSDoc(node)) return [];
  if (!ts.isToken(node)) return node.getChildren().flatMap(commentsIn);
  const { text } = node.getSourceFile();
  return [
    ...(ts.getTrailingCommentRanges(text, node.pos) ?? []),
    ...(ts.getLeadingCommentRanges(text, node.pos) ?? []),
  ];
}

function sloppyScript(source: ts.SourceFile, { commonJsLine }: ModuleModel): LineMessage[] {
  const makesStrict = (statement: ts.Statement): boolean =>
    /^((import|export)\b|(['"])use strict\3)/.test(statement.getText());
  if (!commonJsLine || source.statements.some(makesStrict)) return [];
  const message = 'module.exports makes this a CommonJS script, which is not in strict mode.';
  return [{ line: commonJsLine, message }];
}

function assignedGetters({ classes }: ModuleModel, charged: Finding[]): LineMessage[] {
  return classes.flatMap(({ name: className, members }) =>
    members.flatMap(({ name, isStatic, assignedOn }) => {
      const isSetter = (own: Member): boolean =>
        own.kind === 'setter' && own.name === name && own.isStatic === isStatic;
      const isAboutIt = ({ subject }: Finding): boolean =>
        subject === `${className}.${name}` || subject === `${className}.#${name}`;
      if (!assignedOn || members.some(isSetter) || charged.some(isAboutIt)) return [];
      const message = `${name} has a getter and no setter, so assigning to it throws in strict mode.`;
      return assignedOn.map((line) => ({ line, message }));
    }),
  );
}

function lineAt(source: ts.SourceFile, offset: number): number {
  return source.getLineAndCharacterOfPosition(offset).line + 1;
}
