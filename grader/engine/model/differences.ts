import type { Details, Finding, Slip } from '../finding.js';
import { clip } from '../text.js';

/** A way in which the student's code differs from the diagram, and the one rule that charges for it. */
export function difference(
  slip: Slip,
  rule: string,
  subject: string,
  {
    module,
    span,
    inheritedFrom,
  }: { module: string; span: { line: number }; inheritedFrom?: string },
  details: Details,
): Finding {
  const found = clip(details.found ?? '', 60);
  const place = { module, line: span.line };
  return {
    slip,
    kind: 'rule',
    rule,
    subject,
    place,
    details: { ...details, found, inheritedFrom },
  };
}
