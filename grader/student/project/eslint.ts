import parser from '@typescript-eslint/parser';
import { defineConfig } from 'eslint/config';
import { lintConfig } from '../../engine/analysis/rules/config.js';
import { lab } from './project.js';

// A given file may share its name with one of the student's.
export default defineConfig({ ignores: ['*', '!src/'] }, lintConfig(lab.expectations, parser));
