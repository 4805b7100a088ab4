import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'coverage', 'reports', 'out', '.stryker-tmp'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    // Source is type-checked, which finds undefined names without a list of globals.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{grader,solution,ui}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Stubs keep the parameters, imports and # methods that students go on to use.
    files: ['starter/*/*.ts', 'starter/*/js/*.js'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'no-unused-private-class-members': 'off' },
  },
);
