# docs/instructors.md explains each setting.
title: Simple Scrabble
contact: your instructor
total: 100
languages: [ts, js]
visibility:
  default: visible
rules:
  named-exports: 1.5
  class-shape: 2
  strict-mode: 4.5
