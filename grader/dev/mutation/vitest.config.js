// The `labs` project alone: a mutant that only a page's test or the kit's would kill loses no points.
import path from 'node:path';
import { labsProject } from '../../author/course/vitest-config.ts';

export default labsProject(path.resolve(import.meta.dirname, '../../..'));
