import type { FromWorker, Services, ToWorker, WorkerSetup } from '../protocol.js';

/** A student's laptop may be far slower than the grader, and a restart takes a while. */
const PATIENCE = 2;

export interface WorkerParts extends WorkerSetup {
  scriptUrl: string;
}

/** The Worker passed a deadline, and was ended. */
export class Overran extends Error {
  constructor(readonly check?: string) {
    super('The work took too long.');
  }
}

/** Calls a Worker, and replaces it when it hangs or fails. */
export class WorkerClient {
  onVerdicts?: (verdicts: Extract<FromWorker, { type: 'verdicts' }>) => void;
  #worker: Worker | undefined;
  #deadline: number | undefined;
  #lastId = 0;
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(why: Error): void }>();

  constructor(private readonly parts: Promise<WorkerParts>) {}

  get isBusy(): boolean {
    return this.#waiting.size > 0;
  }

  async call<Name extends keyof Services>(
    service: Name,
    ...args: Parameters<Services[Name]>
  ): Promise<Awaited<ReturnType<Services[Name]>>> {
    const parts = await this.parts;
    const worker = (this.#worker ??= this.#start(parts));
    const id = ++this.#lastId;
    worker.postMessage({ type: 'call', id, service, args } satisfies ToWorker);
    return new Promise<never>((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #start({ scriptUrl, ...setup }: WorkerParts): Worker {
    const worker = new Worker(scriptUrl);
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = ({ message }) => this.#end(new Error(message || 'A Worker did not start.'));
    worker.postMessage({ type: 'start', ...setup } satisfies ToWorker);
    return worker;
  }

  #receive(message: FromWorker): void {
    if (message.type === 'deadline') {
      const { milliseconds, check } = message;
      clearTimeout(this.#deadline);
      if (milliseconds === undefined) return;
      const end = (): void => this.#end(new Overran(check));
      this.#deadline = window.setTimeout(end, milliseconds * PATIENCE);
    } else if (message.type === 'verdicts') {
      this.onVerdicts?.(message);
    } else if (message.type === 'fault') {
      // TypeScript keeps stale state after a stack overflow, so the Worker cannot be trusted now.
      this.#end(new Error(message.message));
    } else {
      this.#waiting.get(message.id)?.resolve(message.value as never);
      this.#waiting.delete(message.id);
    }
  }

  #end(why: Error): void {
    clearTimeout(this.#deadline);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }
}
