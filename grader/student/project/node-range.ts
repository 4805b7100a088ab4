/** What ESLint and jsdom need. As package.json's `engines` writes it, and in words. */
export const NODE_RANGE = '^20.19.0 || ^22.13.0 || >=24';
const NODE_WORDS = '20.19 or a later 20, 22.13 or a later 22, or 24 and up';

/** One line for the student, if this version of Node will not do. */
export function nodeComplaint(version: string): string | undefined {
  const [major, minor] = version.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)) return;
  return `Node ${version} will not work here: install Node ${NODE_WORDS} from https://nodejs.org/, or use the lab's workbench.`;
}
