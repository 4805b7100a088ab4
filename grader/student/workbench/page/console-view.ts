// The console: what the student's code logs in the frame, and the lines typed to it.
import { clip } from '../../../engine/text.js';
import type { TypedLine } from '../../replay/console-run.js';
import { button, element, part } from './dom.js';

const MAX_LINES = 500;
const MAX_LINE_LENGTH = 20_000;

export interface ConsoleOptions {
  /** Runs a typed line. It gives nothing if the line did not run. */
  run(text: string): Promise<TypedLine | undefined>;
  /** Steps through the last of these lines. */
  stepThrough(lines: TypedLine[]): void;
}

export class ConsoleView {
  readonly #typed: string[] = [];
  #recalled = 0;
  /** The lines that have run since the code was loaded. */
  #ran: TypedLine[] = [];
  #queue: Promise<void> = Promise.resolve();

  constructor(private readonly options: ConsoleOptions) {
    const input = part<HTMLInputElement>('prompt');
    input.addEventListener('keydown', (event) => this.#onKey(event, input));
    part('clear').addEventListener('click', () => this.#clear());
  }

  /** Call this when the code is loaded afresh. */
  startOver(): void {
    this.#ran = [];
    this.#clear();
  }

  log(level: string, text: string): HTMLElement {
    const lines = part('lines');
    const line = element('li', { 'data-level': level }, clip(text, MAX_LINE_LENGTH));
    lines.append(line);
    if (lines.childElementCount > MAX_LINES) lines.firstElementChild!.remove();
    part('logged').textContent = String(lines.childElementCount);
    if (!part('console').hidden) line.scrollIntoView({ block: 'nearest' });
    return line;
  }

  #clear(): void {
    part('lines').replaceChildren();
    part('logged').textContent = '';
  }

  #onKey(event: KeyboardEvent, input: HTMLInputElement): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const { value: text } = input;
    if (step) {
      event.preventDefault();
      this.#recalled = Math.max(0, Math.min(this.#typed.length, this.#recalled + step));
      input.value = this.#typed[this.#recalled] ?? '';
    } else if (event.key === 'Enter' && text.trim()) {
      this.#recalled = this.#typed.push(text);
      this.#queue = this.#queue
        .then(() => this.#evaluate(text, event.shiftKey))
        .catch((error: Error) => void this.log('error', error.message));
      input.value = '';
    }
  }

  async #evaluate(text: string, isToStep: boolean): Promise<void> {
    const shown = this.log('input', text);
    const ran = await this.options.run(text);
    if (!ran) return;
    const lines = (this.#ran = [...this.#ran, ran]);
    const stepThrough = (): void => this.options.stepThrough(lines);
    shown.append(button('Step through', stepThrough, { class: 'step' }));
    if (isToStep) stepThrough();
  }
}
