// The handbacks of a class that is on disk.
import type { GradedClass } from '../batch/graded-class.js';
import type { Row } from '../batch/rows.js';
import { readAssets } from '../assets.js';
import { feedbackPage } from './feedback-page.js';
import { type Handback, handbackOf } from './handback.js';

export function storedHandback(row: Row, { lab, graded, store }: GradedClass): Handback {
  const key = row.submission === undefined ? undefined : graded[row.submission].key;
  const grade = key ? store.reload(key).grade : undefined;
  return handbackOf(row, grade, lab.settings, (file) => store.reload<string>(file.key!));
}

export function feedbackCss(): string {
  return readAssets('handback/shared.css', 'handback/feedback.css');
}

export function pageOf(handback: Handback): string {
  return feedbackPage(handback, feedbackCss());
}
