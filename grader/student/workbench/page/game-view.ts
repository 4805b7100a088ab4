// The frame that runs the student's code, and the console that shows what it logs.
import type { FrameMessage } from '../../../../ui/shared/report.js';
import { clip } from '../../../engine/text.js';
import type { LeaveFrame } from '../protocol.js';
import { element, part } from './dom.js';

const MAX_LINES = 500;
const MAX_LINE_LENGTH = 20_000;

export interface GameOptions {
  reveal(file?: string, line?: number): void;
  /** Makes a typed line ready to run. */
  scriptOf(line: string): Promise<string>;
}

export class GameView {
  #frame: HTMLIFrameElement | undefined;
  #focusFrom: Element | undefined;
  #loaded: Promise<unknown> = Promise.resolve();
  readonly #typed: string[] = [];
  #recalled = 0;

  constructor(private readonly options: GameOptions) {
    addEventListener('message', ({ source, data }: MessageEvent<FrameMessage | LeaveFrame>) => {
      if (!source || source !== this.#frame?.contentWindow) return;
      if (data?.type === 'console') this.log(String(data.level), String(data.text));
      if (data?.type === 'leave') options.reveal();
      if (data?.type === 'reveal') options.reveal(String(data.file), Number(data.line));
    });
    const input = part<HTMLInputElement>('prompt');
    input.addEventListener('keydown', (event) => this.#onKey(event, input));
    part('clear').addEventListener('click', () => this.#clear());
  }

  /** Starts over. The sandbox keeps the code away from the saved work. */
  run(srcdoc: string): void {
    const hadFocus = [this.#frame, this.#focusFrom].includes(document.activeElement!);
    this.#focusFrom = undefined;
    const sandbox = 'allow-scripts allow-forms allow-modals';
    const frame = element('iframe', { sandbox, title: 'The game', srcdoc });
    this.#loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    this.#frame = frame;
    this.#clear();
    part('stage').replaceChildren(frame);
    if (hadFocus) void this.#loaded.then(() => frame.focus());
  }

  /** Takes the old code's game away when the new code cannot be run. */
  stop(): void {
    this.#frame = undefined;
    part('stage').replaceChildren(element('p', {}, 'The game starts once the checks have run.'));
  }

  /** If there is no game yet, the next one takes the focus, unless it has moved on by then. */
  focus(): void {
    this.#focusFrom = document.activeElement ?? undefined;
    this.#frame?.focus();
  }

  log(level: string, text: string): void {
    const lines = part('lines');
    lines.append(element('li', { 'data-level': level }, clip(text, MAX_LINE_LENGTH)));
    if (lines.childElementCount > MAX_LINES) lines.firstElementChild!.remove();
    part('logged').textContent = String(lines.childElementCount);
    if (!part('console').hidden) lines.lastElementChild!.scrollIntoView({ block: 'nearest' });
  }

  #clear(): void {
    part('lines').replaceChildren();
    part('logged').textContent = '';
  }

  #onKey(event: KeyboardEvent, input: HTMLInputElement): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      this.#recalled = Math.max(0, Math.min(this.#typed.length, this.#recalled + step));
      input.value = this.#typed[this.#recalled] ?? '';
    } else if (event.key === 'Enter' && input.value.trim()) {
      this.#recalled = this.#typed.push(input.value);
      this.#evaluate(input.value).catch((error: Error) => this.log('error', error.message));
      input.value = '';
    }
  }

  async #evaluate(line: string): Promise<void> {
    const script = await this.options.scriptOf(line);
    await this.#loaded;
    this.log('input', line);
    this.#frame?.contentWindow?.postMessage({ evaluate: script }, '*');
  }
}
