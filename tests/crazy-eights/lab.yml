# docs/instructors.md explains each setting.
title: Crazy Eights
contact: your instructor
total: 100
languages: [ts, js]
visibility:
  default: visible
rules:
  private-fields: 1
  named-exports: 0.5
  class-shape: 1
  strict-mode: 1.25
