export const sleep = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

export async function retry<T>(work: () => Promise<T>, tries: number): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    if (tries <= 1) throw new Error('gave up', { cause });
    await sleep(1000);
    return retry(work, tries - 1);
  }
}

export async function titleOf(query: string): Promise<string> {
  const response = await fetch(`/find?${new URLSearchParams({ query })}`);
  return (await response.json()).title;
}
