title: Sign
contact: the course forum
total: 20
languages: [ts, js]
visibility:
  default: visible
  whole-game: after_due_date
rules:
  private-fields: 3
  named-exports: 2
  class-shape: 2
  strict-mode: 3
