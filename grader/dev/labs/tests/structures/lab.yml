title: Structures
languages: [ts]
rules:
  private-fields: 2
  class-shape: 2
  no-restricted-syntax:
    points: 20
    files: [list]
    options:
      - selector: ArrayExpression, TSArrayType, Identifier[name="Array"]
        message: Build the list from nodes, and not from an array.
