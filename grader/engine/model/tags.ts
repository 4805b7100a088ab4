// The tags in a solution's doc comments that say what students get. docs/rules.md explains them.

/** On a top-level declaration: students get it whole, and it is not graded. */
export const GIVEN_TAG = /(^|\s)@given\b/;

/** On a `#` member, or a type that is not exported: students never see it, and choose their own. */
export const INTERNAL_TAG = /(^|\s)@internal\b/;
