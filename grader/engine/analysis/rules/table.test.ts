import * as v from 'valibot';
import { expect, test } from 'vitest';
import { rubricOf } from '../../feedback/rubric.js';
import { parseSource } from '../../model/read.js';
import { SETTINGS_SCHEMA } from '../../settings.js';
import { lint } from './lint.js';
import { OUR_RULES, expectationsOf } from './table.js';

test('an ordinary ESLint rule needs only its place in the table', ({ onTestFinished }) => {
  onTestFinished(() => void delete OUR_RULES['no-labels-here']);
  OUR_RULES['no-labels-here'] = {
    meta: { docs: { description: 'It has no label.' }, messages: { label: 'Remove the label.' } },
    title: 'has no label',
    hint: 'Return from a helper.',
    create: (context) => ({
      LabeledStatement: ({ label }) => context.report({ node: label, messageId: 'label' }),
    }),
  };
  const rules = { 'no-labels-here': 1 };
  const settings = v.parse(SETTINGS_SCHEMA, { title: 'Tiny', languages: ['ts'], rules });
  const model = [{ name: 'box', classes: [], functions: [] }];
  expect(rubricOf({ name: 'tiny', settings, reference: { model }, checks: [] })).toMatchObject([
    { name: 'box.ts has no label', rule: 'no-labels-here', maxScore: 100 },
  ]);

  const source = parseSource('box.ts', '\nouter: for (;;) break outer;');
  const target = { module: 'box', language: 'ts' };
  expect(lint(expectationsOf(model, settings), source, target).findings).toMatchObject([
    { rule: 'no-labels-here', place: { line: 2 }, details: { message: 'Remove the label.' } },
  ]);
});
