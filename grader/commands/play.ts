import fs from 'node:fs';
import { readSubmission } from '../node/intake/index.js';
import { loadLab } from '../node/lab.js';
import { manifest } from '../node/paths.js';
import { servePage, serveSources } from '../student/play/server.js';
import { listed, printable } from '../engine/text.js';

export async function play(path: string | undefined, options: { lab?: string }): Promise<void> {
  if (path === undefined) {
    const lab = loadLab(options.lab ?? manifest.config.defaultLab);
    const { url } = await servePage(lab);
    return announce([`${lab.settings.title}, with the solution`], url);
  }
  const { lab, submission } = await readSubmission([path], options.lab);
  const { url } = await serveSources(lab, {
    read: async () => (await readSubmission([path], lab.name)).submission,
    watch: fs.realpathSync(path),
  });
  const used = listed(submission.files.map((file) => file.path)) || 'no usable file';
  announce(
    [
      `${lab.settings.title}, with ${used}`,
      ...Object.values(submission.unusable).map(({ text }) => text),
    ],
    url,
  );
}

function announce(lines: string[], url: string): void {
  console.log(printable([...lines, `Open ${url} in a browser. Ctrl+C stops it.`].join('\n')));
}
