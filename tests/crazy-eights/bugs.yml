- name: splice without [0]
  file: cards.ts
  edits:
    - { replace: 'splice(index, 1)[0]', with: 'splice(index, 1)' }
  caughtBy: Hand.removeCard returns the card that it removes
