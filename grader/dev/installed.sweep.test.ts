import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../node/paths.js';
import { copyOfRepository, run, tempDir } from './testing/workspace.js';

async function succeed(command, args, cwd) {
  const { code, stdout, stderr } = await run(command, args, {
    cwd,
    env: { ...process.env, PUPPETEER_SKIP_DOWNLOAD: '1' },
  });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const sources = {
  async 'npm pack'(copy) {
    await succeed('npm', ['pack'], copy);
    return path.join(
      copy,
      fs.readdirSync(copy).find((name) => name.endsWith('.tgz')),
    );
  },
  async 'a git URL'(copy) {
    fs.unlinkSync(path.join(copy, 'node_modules'));
    const author = ['-c', 'user.name=classlab', '-c', 'user.email=classlab@example.invalid'];
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']])
      await succeed('git', args, copy);
    return `git+${pathToFileURL(copy).href}`;
  },
};

test.each(Object.keys(sources))(
  'installed from %s, classlab gives each solution 100',
  async (source) => {
    const project = tempDir({ 'package.json': '{ "private": true }' });
    fs.cpSync(path.join(ROOT, 'solution'), path.join(project, 'work'), { recursive: true });
    await succeed(
      'npm',
      [
        'install',
        '--no-audit',
        '--no-fund',
        '--prefer-offline',
        await sources[source](copyOfRepository()),
      ],
      project,
    );

    for (const lab of fs.readdirSync(path.join(project, 'work'))) {
      const report = await succeed(
        'npm',
        ['exec', '--no', '--', 'classlab', 'grade', `work/${lab}`],
        project,
      );
      expect(report).toMatch(/ 100 \/ 100/);
    }
  },
  900_000,
);
