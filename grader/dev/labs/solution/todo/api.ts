/** One to-do item. */
export interface Todo {
  id: number;
  title: string;
}

/** The part of fetch that the client needs. */
export type Fetch = (url: string, init?: RequestInit) => Promise<Response>;

/** Talks to the to-do server. */
export class TodoApi {
  /** The injected fetch. */
  #fetch: Fetch;

  /** Makes a client that uses this fetch. */
  constructor(fetcher: Fetch) {
    this.#fetch = fetcher;
  }

  /** Resolves after `ms` milliseconds. */
  static wait(ms: number): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  /** `/todos?q=…`, with the query encoded. */
  static searchUrl(query: string): string {
    return `/todos?${new URLSearchParams({ q: query })}`;
  }

  /** Gets `/todos`. Rejects with `HTTP 500` and the like if the response is not ok. */
  async list(): Promise<Todo[]> {
    const response = await this.#fetch('/todos');
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return (await response.json()) as Todo[];
  }

  /** Posts `{ title }` to `/todos` as JSON. The request is aborted after 2 seconds. */
  async create(title: string): Promise<void> {
    await this.#fetch('/todos', {
      method: 'POST',
      headers: new Headers({ 'Content-Type': 'application/json' }),
      body: JSON.stringify({ title }),
      signal: AbortSignal.timeout(2000),
    });
  }
}
