import type { Check } from '../run/check.js';
import { listed } from '../text.js';
import { type Findings, type Verdict, behaviorOf } from './findings.js';

export function judgeBehavior(check: Check, findings: Findings): Verdict {
  const { failure, standIns } = findings.outcomes[check.name];
  const standInNote = standIns.length > 0 && [
    `Run with our ${listed(standIns)} in place of yours, so that mistakes there cost nothing here.`,
  ];
  if (!failure) return { passed: true, lines: standInNote || [] };

  const { seen, place, isUnwritten, needsPerson, hint = check.hint, log = [] } = failure;
  const lines = [
    seen,
    place,
    whatToMendFirst(check, findings),
    !isUnwritten && !needsPerson && `Hint: ${hint}`,
    ...((!isUnwritten && standInNote) || []),
    log.length > 0 && ['Your console.log output:', ...log].join('\n  '),
  ];
  return { passed: false, lines: lines.filter((line) => typeof line === 'string') };
}

function whatToMendFirst(check: Check, findings: Findings): string | undefined {
  const { checks, outcomes, model } = findings;
  if (check.isWholeGame) {
    const names = model.flatMap(({ classes }) => classes.map(({ name }) => name));
    const broken = names.filter((name) => behaviorOf(findings, name).includes(false));
    if (broken.length === 0) return undefined;
    return `Mend ${listed(broken)} first: a whole game uses only your own classes.`;
  }
  const { keptBroken } = outcomes[check.name];
  if (keptBroken.length > 0) {
    return `Mend ${listed(keptBroken)} first: ours cannot stand in, since your code builds on what you added there.`;
  }
  // Only an earlier check is blamed, so that two members never point at each other.
  const { used = [], isUnwritten } = outcomes[check.name].failure!;
  const cause = checks
    .slice(0, checks.indexOf(check))
    .find(
      ({ name, owner, member = '' }) =>
        owner === check.owner &&
        member !== check.member &&
        used.includes(member) &&
        outcomes[name].failure,
    );
  if (!cause || isUnwritten) return undefined;
  return `Mend ${cause.owner}.${cause.member} first: this check uses it, and it fails a check of its own.`;
}
