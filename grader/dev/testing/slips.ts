// Small slips inside one member of a solution, for the tests and the benchmark.
import { parseSource, readModule } from '../../engine/model/read.js';

/** Each is one line of code, put first in a member's body. */
export const SLIPS: Record<string, (member: string) => string> = {
  typo: () => 'this.tpyo();',
  'syntax error': () => 'int n = 0;',
  'missing let': () => 'for (k = 0; k < 1; k++);',
  'leftover throw': (member) => `throw new Error('TODO: ${member}');`,
};

export interface Slipped {
  member: string;
  line: number;
  files: Record<string, string>;
}

/** For each constructor, getter and method, the files with this slip in it. */
export function withSlipInEach(files: Record<string, string>, slip: string): Slipped[] {
  return Object.entries(files).flatMap(([file, text]) =>
    readModule(parseSource(file, text)).classes.flatMap(({ name, members }) =>
      members
        .filter(({ kind }) => kind !== 'field')
        .map(({ name: own, span }) => {
          const member = `${name}.${own}`;
          const lines = text.split('\n').toSpliced(span.line, 0, `    ${SLIPS[slip](member)}`);
          return { member, line: span.line + 1, files: { ...files, [file]: lines.join('\n') } };
        }),
    ),
  );
}
