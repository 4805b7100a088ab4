// For a lab's page: lets the keyboard work at once, without taking it from anyone.

/** False in the workbench while the student types in the editor beside the game. */
export function mayTakeFocus(): boolean {
  return window.parent === window || document.hasFocus();
}

/** Calls `focusGame` on an arrow key or Enter, when no control has the focus to take the key. */
export function onStrayKey(focusGame: () => void): void {
  document.body.addEventListener('keydown', (event) => {
    const isGameKey = event.key === 'Enter' || event.key.startsWith('Arrow');
    if (!isGameKey || event.target !== document.body || hasModifier(event)) return;
    focusGame();
    if (document.activeElement !== document.body) event.preventDefault();
  });
}

/** Such a key belongs to the browser. */
export function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}
