// What the tests get for `typescript`. An `import` of the package would scan all 9 MB of it for its
// exports first, which takes half a second in each test file.
import { createRequire } from 'node:module';

export default createRequire(import.meta.url)('typescript') as typeof import('typescript');
