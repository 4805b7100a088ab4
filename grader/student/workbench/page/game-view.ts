// The frame that runs the student's code: the game, and the lines typed in the console.
import type { FrameMessage } from '../../../../ui/shared/report.js';
import type { RunnableLine } from '../../console-line.js';
import type { FromFrame, LineOutcome } from '../protocol.js';
import { element, part } from './dom.js';

export interface GameOptions {
  reveal(file?: string, line?: number): void;
  log(level: string, text: string): void;
}

export class GameView {
  #frame: HTMLIFrameElement | undefined;
  #focusFrom: Element | undefined;
  #loaded: Promise<unknown> = Promise.resolve();
  #onOutcome: ((outcome?: LineOutcome) => void) | undefined;

  constructor({ reveal, log }: GameOptions) {
    addEventListener('message', ({ source, data }: MessageEvent<FrameMessage | FromFrame>) => {
      if (!source || source !== this.#frame?.contentWindow) return;
      if (data?.type === 'console') log(String(data.level), String(data.text));
      if (data?.type === 'game') part('game-in-play').hidden = false;
      if (data?.type === 'leave') reveal();
      if (data?.type === 'reveal') reveal(String(data.file), Number(data.line));
      if (data?.type === 'ran') this.#onOutcome?.(data);
    });
  }

  /** Starts over. The sandbox keeps the code away from the saved work. */
  run(srcdoc: string): void {
    const hadFocus = [this.#frame, this.#focusFrom].includes(document.activeElement!);
    this.#focusFrom = undefined;
    const sandbox = 'allow-scripts allow-forms allow-modals';
    const frame = element('iframe', { sandbox, title: 'The game', srcdoc });
    this.#loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    this.#show(frame);
    if (hadFocus) void this.#loaded.then(() => frame.focus());
  }

  /** Takes the old code's game away when the new code cannot be run. */
  stop(): void {
    this.#show(undefined);
  }

  /** If there is no game yet, the next one takes the focus, unless it has moved on by then. */
  focus(): void {
    this.#focusFrom = document.activeElement ?? undefined;
    this.#frame?.focus();
  }

  /** Gives nothing if the frame is replaced first. */
  evaluate(line: RunnableLine): Promise<LineOutcome | undefined> {
    const frame = this.#frame;
    if (!frame) throw new Error('Your code is not loaded yet. Try again once the checks have run.');
    void this.#loaded.then(() => frame.contentWindow?.postMessage(line, '*'));
    return new Promise((resolve) => (this.#onOutcome = resolve));
  }

  #show(frame: HTMLIFrameElement | undefined): void {
    this.#onOutcome?.();
    this.#frame = frame;
    part('game-in-play').hidden = true;
    const waiting = element('p', {}, 'The game starts once the checks have run.');
    part('stage').replaceChildren(frame ?? waiting);
  }
}
