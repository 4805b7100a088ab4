import { exportDifference } from '../../model/compare.js';
import { type OurRule, lintedIn, report } from './rule.js';

export const namedExports: OurRule = {
  meta: {
    docs: { description: 'It is exported from its own file, in the way that the stub exports it.' },
  },
  title: 'is exported by name',
  hint: 'Put export in front of it, or name it in an export { … } list.',
  appliesTo: () => true,
  create: (context) => ({
    Program() {
      const { expected, written } = lintedIn(context);
      for (const { name } of [...expected.classes, ...expected.functions]) {
        const difference = exportDifference(name, expected, written);
        if (difference) report(context, difference);
      }
    },
  }),
};
