// The `labs` project alone: a mutant that only a page's test or the kit's would kill loses no points.
import config from '../../../vitest.config.js';

export default config.test.projects.find(({ test }) => test.name === 'labs');
