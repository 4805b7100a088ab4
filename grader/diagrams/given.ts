import type { Lab } from '../lab/lab.js';
import type { ModuleModel } from '../lab/model.js';
import { readModuleFile } from '../lab/read-model.js';
import { filesIn } from '../util/files.js';

/** The classes that students are given: those of the lab's page that have a `@relation` tag. */
export function readGivenModel(lab: Lab): ModuleModel[] {
  return filesIn(lab.dirs.ui, /^[\w-]+\.ts$/)
    .map(readModuleFile)
    .map(({ name, classes }) => ({
      name,
      classes: classes.filter(({ relations }) => relations.length > 0),
    }))
    .filter(({ classes }) => classes.length > 0);
}
