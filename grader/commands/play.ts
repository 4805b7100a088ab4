import { loadLab } from '../lab/lab.js';
import { manifest } from '../lab/paths.js';
import { servePage } from '../play/server.js';

export async function play(_path: string | undefined, options: { lab?: string }): Promise<void> {
  const { url } = await servePage(loadLab(options.lab ?? manifest.config.defaultLab));
  console.log(url);
}
