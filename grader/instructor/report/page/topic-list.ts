// "What to teach again", and the comment that goes to everyone who made a mistake.
import { counted, listed } from '../../../engine/text.js';
import type { Row } from '../../batch/rows.js';
import type { Topic } from '../data.js';
import { data } from './class-data.js';
import { marksInForce, setMark } from './desk.js';
import { announce, bar, button, byId, element, fill, fillWithFirst, link } from './dom.js';
import { quotedLine } from './findings.js';
import { keep, recall } from './kept.js';
import { showInList } from './roster-table.js';
import { addressWith } from './route.js';
import { topicInWords } from './words.js';

const TOPICS_SHOWN = 5;
const LINES_SHOWN = 3;
const SUBJECTS_SHOWN = 3;

const firstMembers = new Map(data.rows.toReversed().map((row) => [row.submission, row]));
const rowAt = ({ submission }: Topic['places'][number]): Row => firstMembers.get(submission)!;

export function drawTopics(): void {
  fillWithFirst(byId('topics'), data.topics, TOPICS_SHOWN, topicOf);
  if (data.topics.length === 0)
    fill(byId('topics'), element('p', 'quiet', 'No submission with code failed a check.'));
}

function topicOf(topic: Topic, index: number): HTMLElement {
  const { example, places, students, subjects, meanCost } = topic;
  const others = subjects.length > SUBJECTS_SHOWN ? ['others'] : [];
  const where =
    topic.isDiagnosed && `In ${listed([...subjects.slice(0, SUBJECTS_SHOWN), ...others])}. `;
  const name = `topic-${index}`;
  const withLines = places.filter(({ source }) => source);
  const different = [...new Map(withLines.map((place) => [place.source!.trim(), place])).values()];
  const samples = different.slice(0, LINES_SHOWN).map((place) => {
    const { name: who, id, stem } = rowAt(place);
    const address = addressWith({ student: stem, show: name }, {});
    const caption = element(
      'figcaption',
      '',
      link(address, who || id),
      ` ${place.file}:${place.line}`,
    );
    return element('figure', '', quotedLine(place), caption);
  });
  return element(
    'article',
    'topic',
    button('link', () => showInList(name), topicInWords(topic)),
    element('span', 'tally', bar(students / data.withCode), `${students} of ${data.withCode}`),
    samples.length > 0 && element('div', 'samples', samples),
    element('p', 'quiet', where, `Average cost: ${meanCost}. For example: ${example}`),
    groupComment(topic),
  );
}

function groupComment(topic: Topic): HTMLElement {
  const name = `topic/${topic.key}`;
  const state = recall<{ typed: string; sent: string }>(name) ?? { typed: '', sent: '' };
  const field = element('textarea', '', state.typed);
  field.ariaLabel = `Comment to those who ${topic.phrase}`;
  field.addEventListener('input', () => keep(name, Object.assign(state, { typed: field.value })));
  const send = (): void => {
    const comment = field.value.trim();
    if (!comment && !state.sent) return field.focus();
    for (const place of topic.places) {
      const [row, { file, line }] = [rowAt(place), place];
      const earlier = marksInForce(row).filter(
        (mark) => mark.comment === state.sent && mark.line === line,
      );
      setMark(row, comment ? { row: '', file, line, comment } : undefined, earlier);
    }
    keep(name, Object.assign(state, { sent: comment }));
    announce(
      `The comment was ${comment ? 'given to' : 'taken back from'} ${counted(topic.students, 'student')}.`,
    );
  };
  const caution = topic.isHidden
    ? 'A hidden check found this mistake, but students see your comment at once.'
    : 'It goes on the line, where that is known. Change it here to change it for all of them.';
  const folded = element(
    'details',
    '',
    element('summary', '', topic.students > 1 ? `Comment to all ${topic.students}` : 'Comment'),
    field,
    element('p', topic.isHidden ? 'warning' : 'quiet', caution),
    button('plain', send, `Give it to ${counted(topic.students, 'student')}`),
  );
  folded.open = state.typed !== '';
  return folded;
}
