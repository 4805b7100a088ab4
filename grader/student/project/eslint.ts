// For the editor's ESLint extension, which then shows the grader's messages in the margin.
import { defineConfig } from 'eslint/config';
import { lintConfig } from '../../engine/analysis/rules/config.js';
import { expectationsOf } from '../../engine/analysis/rules/table.js';
import { lab } from './project.js';

// A given file may share its name with one of the student's.
export default defineConfig(
  { ignores: ['*', '!src/'] },
  lintConfig(expectationsOf(lab.model, lab.settings)),
);
