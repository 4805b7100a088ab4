import { messageOf } from '../../../engine/errors.js';
import type { SourceFile } from '../../../engine/submission.js';
import type { Review } from '../../review.js';
import type { ChecksView } from './checks-view.js';
import { Overran, type WorkerClient } from './worker-client.js';

const PAUSE_MS = 300;

export interface Checked {
  files: SourceFile[];
  review: Review;
}

/** Reviews the work after each pause in typing. */
export class Checker {
  /** The review of the work as it is now, once there is one. */
  current: Checked | undefined;
  #files: SourceFile[] | undefined;
  #pause: number | undefined;

  constructor(
    private readonly worker: WorkerClient,
    private readonly view: ChecksView,
    private readonly onChecked: (checked?: Checked) => void,
  ) {
    worker.onVerdicts = ({ files, early }) => {
      if (this.#isLatest(files)) view.showVerdicts(early);
    };
  }

  schedule(files: SourceFile[]): void {
    if (this.#isLatest(files)) return;
    const delay = this.#files ? PAUSE_MS : 0;
    this.#files = files;
    this.current = undefined;
    this.view.showBusy();
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#check(files), delay);
  }

  #isLatest(files: SourceFile[]): boolean {
    return JSON.stringify(files) === JSON.stringify(this.#files);
  }

  async #check(files: SourceFile[], mayRetry = true): Promise<void> {
    const wasQueued = this.worker.isBusy;
    try {
      const review = await this.worker.call('review', files);
      if (!review || files !== this.#files) return;
      this.view.show(review);
      this.onChecked((this.current = { files, review }));
    } catch (error) {
      if (files !== this.#files) return;
      // It may have been older code that brought the Worker down.
      if (wasQueued && mayRetry) return this.#check(files, false);
      this.view.showStopped(whyStopped(error));
      this.onChecked();
    }
  }
}

function whyStopped(error: unknown): string {
  if (!(error instanceof Overran)) {
    return `The checks could not run (${messageOf(error)}). They try again after your next edit.`;
  }
  const where = error.check ? ` in the check "${error.check}"` : '';
  return `Your code ran too long${where}, and was stopped. Look for a loop that never ends.`;
}
