// What runs in the frame: the lab's page on the student's code, and the lines typed in the console.
import type { Program } from 'acorn';
import type MagicString from 'magic-string';
import type { Submission } from '../../../engine/submission.js';
import { withHooks } from '../../add-hooks.js';
import { gameDocument } from '../../play/document.js';
import { specifierOf } from '../../play/lab-imports.js';
import type { Review, StudentLab } from '../../review.js';
import type { LeaveFrame } from '../protocol.js';

export function frameDocument(
  lab: StudentLab,
  page: string,
  submission: Submission,
  review: Review,
): string {
  const specifiers = JSON.stringify(lab.model.map(({ name }) => specifierOf(name)));
  const document = gameDocument(page, { title: lab.settings.title, submission, review });
  return (
    `${document}<script>(${lendStorage})()</script>` +
    `<script type="module">(${joinWorkbench})(${specifiers})</script>`
  );
}

export function consoleScript(line: string): string {
  return withHooks(line, 'script', keepNames);
}

/** What `eval` declares with `let`, `const` or `class` would be gone by the next line. */
function keepNames({ body }: Program, code: MagicString): void {
  for (const node of body) {
    if (node.type === 'VariableDeclaration') {
      code.update(node.start, node.start + node.kind.length, 'var');
    } else if (node.type === 'ClassDeclaration') {
      code.prependRight(node.start, `var ${node.id.name} = `).appendLeft(node.end, ';');
    }
  }
}

// The functions below travel to the frame as source, so they can use nothing outside themselves.

/** A sandboxed frame has no storage. This one lasts until the game starts over. */
function lendStorage(): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    const entries = new Map<string, string>();
    const value: Storage = {
      get length() {
        return entries.size;
      },
      key: (index) => [...entries.keys()][index] ?? null,
      getItem: (key) => entries.get(`${key}`) ?? null,
      setItem: (key, text) => void entries.set(`${key}`, `${text}`),
      removeItem: (key) => void entries.delete(`${key}`),
      clear: () => entries.clear(),
    };
    Object.defineProperty(window, name, { value });
  }
}

function joinWorkbench(specifiers: string[]): void {
  const loading = Promise.all(
    specifiers.map((specifier) =>
      import(specifier).then(
        (exports) => Object.assign(globalThis, exports),
        (error) => console.error(error),
      ),
    ),
  );
  addEventListener('keydown', ({ key }) => {
    if (key === 'F2') parent.postMessage({ type: 'leave' } satisfies LeaveFrame, '*');
  });
  addEventListener('message', async ({ source, data }) => {
    if (source !== parent) return;
    await loading;
    try {
      console.log('%O', (0, eval)(data.evaluate));
    } catch (error) {
      // Left uncaught, it would stop the game.
      console.error('Uncaught', error);
    }
  });
}
