// `classlab/vitest`. It builds first, since npm may have skipped our install script.
import '../../build.js';

export const { courseConfig } = await import('../../../dist/author/course/vitest-config.js');
