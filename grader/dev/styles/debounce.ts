export function debounce(work: (value: number) => void, ms: number): (value: number) => void {
  let timer: ReturnType<typeof setTimeout>;
  return (value) => {
    clearTimeout(timer);
    timer = setTimeout(work, ms, value);
  };
}

export const tomorrow = (from = new Date()): Date => new Date(from.getTime() + 86_400_000);
export const roll = (): void => console.log('rolled', Math.floor(Math.random() * 6) + 1);
