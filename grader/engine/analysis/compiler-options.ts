/**
 * The tsconfig `compilerOptions` of the grader's type check and of the student's project.
 * `noUncheckedIndexedAccess` stays off: it rejects the destructuring swap that is taught.
 */
export const STUDENT_COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  target: 'es2023',
  module: 'preserve',
  moduleResolution: 'bundler',
  lib: ['es2025', 'dom'],
  types: [],
  allowJs: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
};
