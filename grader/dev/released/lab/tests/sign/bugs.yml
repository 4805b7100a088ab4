- name: louder is quieter
  file: sign.ts
  edits: [{ replace: toUpperCase, with: toLowerCase }]
  caughtBy: Sign.louder gives a sign in capitals
