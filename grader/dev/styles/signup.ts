export function mount(form: HTMLFormElement, onDone: (name: string) => void): void {
  const input = form.querySelector('input')!;
  input.value = localStorage.getItem('name') ?? '';
  input.oninput = () => (form.querySelector('button')!.disabled = input.value === '');
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && form.reset(), { once: true });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    localStorage.setItem('name', input.value);
    form.dispatchEvent(new CustomEvent('joined', { bubbles: true, detail: { name: input.value } }));
    onDone(input.value);
  });
}

export function badge(text: string): HTMLElement {
  return Object.assign(document.createElement('b'), { textContent: text });
}
