/** What `verify` found in a lab, one sentence each. */
export interface Verification {
  /** Any of these stops a release. */
  errors: string[];
  /** The lab grades, but less well than it could. */
  warnings: string[];
  /** Figures, which ask for nothing. */
  notes: string[];
}

type Lines = (string | false | undefined)[];

/** Leaves out each line that is not there, so that a caller can write `condition && line`. */
export function found({
  errors = [],
  warnings = [],
  notes = [],
}: Partial<Record<keyof Verification, Lines>>): Verification {
  const present = (lines: Lines): string[] => lines.filter((line) => typeof line === 'string');
  return { errors: present(errors), warnings: present(warnings), notes: present(notes) };
}

export function merged(parts: Verification[]): Verification {
  return {
    errors: parts.flatMap(({ errors }) => errors),
    warnings: parts.flatMap(({ warnings }) => warnings),
    notes: parts.flatMap(({ notes }) => notes),
  };
}
