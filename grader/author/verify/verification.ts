/** What `verify` found in a lab, one sentence each. */
export interface Verification {
  /** Any of these stops a release. */
  errors: string[];
  /** The lab grades, but less well than it could. */
  warnings: string[];
}

type Lines = (string | false | undefined)[];

/** Leaves out each line that is not there, so that a caller can write `condition && line`. */
export function found({
  errors = [],
  warnings = [],
}: {
  errors?: Lines;
  warnings?: Lines;
}): Verification {
  const present = (lines: Lines): string[] => lines.filter((line) => typeof line === 'string');
  return { errors: present(errors), warnings: present(warnings) };
}

export function merged(parts: Verification[]): Verification {
  return {
    errors: parts.flatMap(({ errors }) => errors),
    warnings: parts.flatMap(({ warnings }) => warnings),
  };
}
