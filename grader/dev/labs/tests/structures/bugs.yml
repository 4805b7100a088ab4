- name: a negative index gives the first item
  file: list.ts
  edits: [{ replace: 'index < 0 || ', with: '' }]
  caughtBy: LinkedList.get throws past either end
- name: a word goes in twice
  file: tree.ts
  edits: [{ replace: 'order > 0', with: 'order >= 0' }]
  caughtBy: WordTree.insert ignores a word that it has
