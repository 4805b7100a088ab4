- name: the jar overflows
  file: jar.ts
  edits: [{ replace: < CAPACITY, with: <= CAPACITY }]
  caughtBy: Jar.add stops when the jar is full
