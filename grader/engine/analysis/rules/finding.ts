import type { DifferenceKind } from '../../model/differences.js';
import type { RuleName } from '../../settings.js';

export interface RuleFinding {
  rule: RuleName;
  /** Absent for strict mode. */
  kind?: DifferenceKind;
  /** The class or top-level function that it is about. For strict mode, the one around its line. */
  owner?: string;
  /** By its name in the diagram, if it has one there. */
  member?: string;
  line: number;
  message: string;
}
