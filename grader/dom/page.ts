// Labs may import these from here too.
export { type Page, usePage } from '../suite/kit.js';
