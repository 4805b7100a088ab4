# Mistakes that learners make, as edits to the solution. `classlab verify` proves that each is caught.

# Tile
- name: the letter is assigned to its own parameter
  file: scrabble.ts
  edits:
    - replace: 'this.letter = letter;'
      with: 'letter = letter;'
  caughtBy: Tile.letter is the letter that the tile was made with
- name: letter and points are taken in the wrong order
  file: scrabble.ts
  edits:
    - replace: 'constructor(letter: string, points: number)'
      with: 'constructor(points: number, letter: string)'
  caughtBy: Tile.letter is the letter that the tile was made with
- name: the points are never stored
  file: scrabble.ts
  edits:
    - replace: 'this.points = points;'
      with: 'this.points = 1;'
  caughtBy: Tile.points is the number that the tile was made with
- name: a tile of 0 points gets a default
  file: scrabble.ts
  edits:
    - replace: 'this.points = points;'
      with: 'this.points = points || 1;'
  caughtBy: Tile.points is the number that the tile was made with

# A new Board
- name: cols is given the number of rows
  file: scrabble.ts
  edits:
    - replace: 'this.cols = cols;'
      with: 'this.cols = rows;'
  caughtBy: Board.constructor stores rows and cols
- name: every board says that it has 15 rows
  file: scrabble.ts
  edits:
    - replace: 'this.rows = rows;'
      with: 'this.rows = 15;'
  caughtBy: Board.constructor stores rows and cols
- name: the grid has rows and columns swapped
  file: scrabble.ts
  edits:
    - replace: 'length: rows'
      with: 'length: cols'
    - replace: '(cols).fill'
      with: '(rows).fill'
  caughtBy: Board.grid has rows arrays of cols cells
- name: the grid has a row too many
  file: scrabble.ts
  edits:
    - replace: 'length: rows'
      with: 'length: rows + 1'
  caughtBy: Board.grid has rows arrays of cols cells
- name: the cells are holes
  file: scrabble.ts
  edits:
    - replace: '.fill(null)'
      with: ''
  caughtBy: Board.grid starts with null in every cell
- name: the cells hold underscores
  file: scrabble.ts
  edits:
    - replace: 'new Array<Tile | null>(cols).fill(null)'
      with: "new Array(cols).fill('_')"
  caughtBy: Board.grid starts with null in every cell
- name: map skips the holes of the outer array
  file: scrabble.ts
  edits:
    - replace: 'Array.from({ length: rows }, '
      with: 'new Array(rows).map('
  caughtBy: Board.grid starts with null in every cell
- name: the rows share one array
  file: scrabble.ts
  edits:
    - replace: 'Array.from({ length: rows }, () => new Array<Tile | null>(cols).fill(null))'
      with: 'new Array(rows).fill(new Array(cols).fill(null))'
  caughtBy: Board.grid has a separate array for each row
- name: all boards share one grid
  file: scrabble.ts
  edits:
    - replace: '/** One lettered tile. */'
      with: 'const cells: (Tile | null)[][] = [];'
    - replace: 'this.grid = Array.from'
      with: 'cells.length = 0; this.grid = Object.assign(cells, Array.from'
    - replace: '.fill(null));'
      with: '.fill(null)));'
  caughtBy: Board.grid is not shared between boards

# Board.placeTile
- name: placeTile swaps row and column
  file: scrabble.ts
  edits:
    - replace: 'placeTile(row: number, col: number,'
      with: 'placeTile(col: number, row: number,'
  caughtBy: Board.placeTile stores the tile in an empty cell
- name: placeTile stores a copy
  file: scrabble.ts
  edits:
    - replace: 'this.grid[row][col] = tile;'
      with: 'this.grid[row][col] = new Tile(tile.letter, tile.points);'
  caughtBy: Board.placeTile stores the tile in an empty cell
- name: placeTile stores the letter
  file: scrabble.ts
  edits:
    - replace: 'this.grid[row][col] = tile;'
      with: 'this.grid[row][col] = tile.letter as any;'
  caughtBy: Board.placeTile stores the tile in an empty cell
- name: placeTile compares where it should assign
  file: scrabble.ts
  edits:
    - replace: 'this.grid[row][col] = tile;'
      with: 'this.grid[row][col] == tile;'
  caughtBy: Board.placeTile stores the tile in an empty cell
- name: placeTile returns nothing on success
  file: scrabble.ts
  edits:
    - replace: "this.grid[row][col] = tile;\n    return true;"
      with: 'this.grid[row][col] = tile;'
  caughtBy: Board.placeTile returns true for an empty cell
- name: placeTile expects undefined in an empty cell
  file: scrabble.ts
  edits:
    - replace: '!== null'
      with: '!== undefined'
  caughtBy: Board.placeTile returns true for an empty cell
- name: placeTile never refuses
  file: scrabble.ts
  edits:
    - replace: 'if (this.grid[row][col] !== null) {'
      with: 'if (row < 0) {'
  caughtBy: Board.placeTile returns false for a taken cell
- name: placeTile overwrites, and then refuses
  file: scrabble.ts
  edits:
    - replace: 'if (this.grid[row][col] !== null) {'
      with: 'if (this.grid[row][col] !== null) { this.grid[row][col] = tile;'
  caughtBy: Board.placeTile changes nothing when the cell is taken

# Board.display
- name: the cells are divs
  file: scrabble.ts
  edits:
    - replace: "createElement('span')"
      with: "createElement('div')"
  caughtBy: Board.display makes a div for each row, and in it a span for each cell
- name: the cells go straight into the board
  file: scrabble.ts
  edits:
    - replace: 'rowElement.append(cellElement)'
      with: 'boardElement.append(cellElement)'
  caughtBy: Board.display makes a div for each row, and in it a span for each cell
- name: the rows are never put on the page
  file: scrabble.ts
  edits:
    - replace: 'boardElement.append(rowElement);'
      with: ''
  caughtBy: Board.display makes a div for each row, and in it a span for each cell
- name: the id is written as a selector
  file: scrabble.ts
  edits:
    - replace: "getElementById('board')"
      with: "getElementById('#board')"
  caughtBy: Board.display makes a div for each row, and in it a span for each cell
- name: appendChild is misspelled
  file: scrabble.ts
  edits:
    - replace: 'rowElement.append('
      with: 'rowElement.appendchild('
  caughtBy: Board.display makes a div for each row, and in it a span for each cell
- name: display draws columns as rows
  file: scrabble.ts
  edits:
    - replace: 'const row of this.grid'
      with: 'const row of this.grid[0].map((_, col) => this.grid.map((cells) => cells[col]))'
  caughtBy: Board.display makes a div for each row, and in it a span for each cell
- name: an empty cell is blank
  file: scrabble.ts
  edits:
    - replace: "? '_' :"
      with: "? '' :"
  caughtBy: Board.display shows _ for an empty cell
- name: display reads the letter of null
  file: scrabble.ts
  edits:
    - replace: "tile === null ? '_' : tile.letter"
      with: "tile!.letter || '_'"
  caughtBy: Board.display shows _ for an empty cell
- name: display shows the tile, not its letter
  file: scrabble.ts
  edits:
    - replace: ': tile.letter;'
      with: ': `${tile}`;'
  caughtBy: Board.display shows each tile's letter in its place
- name: the rows go from bottom to top
  file: scrabble.ts
  edits:
    - replace: 'boardElement.append('
      with: 'boardElement.prepend('
  caughtBy: Board.display shows each tile's letter in its place
- name: the padding has no unit
  file: scrabble.ts
  edits:
    - replace: "= '4px'"
      with: "= '4'"
  caughtBy: Board.display gives each cell a padding of 4px
- name: the row is padded, not the cell
  file: scrabble.ts
  edits:
    - replace: 'cellElement.style'
      with: 'rowElement.style'
  caughtBy: Board.display gives each cell a padding of 4px
- name: only one side is padded
  file: scrabble.ts
  edits:
    - replace: 'style.padding'
      with: 'style.paddingLeft'
  caughtBy: Board.display gives each cell a padding of 4px
- name: only tiles are padded
  file: scrabble.ts
  edits:
    - replace: 'cellElement.style'
      with: 'if (tile) cellElement.style'
  caughtBy: Board.display gives each cell a padding of 4px
- name: a second call doubles the board
  file: scrabble.ts
  edits:
    - replace: 'boardElement.replaceChildren();'
      with: ''
  caughtBy: Board.display replaces what was there
- name: a loop over the live children removes every other row
  file: scrabble.ts
  edits:
    - replace: 'boardElement.replaceChildren();'
      with: 'for (const child of boardElement.children) child.remove();'
  caughtBy: Board.display replaces what was there
- name: display draws only once
  file: scrabble.ts
  edits:
    - replace: 'boardElement.replaceChildren();'
      with: "if (boardElement.querySelector('span')) return; boardElement.replaceChildren();"
  caughtBy: Board.display shows the board as it is now
- name: a letter is written as HTML
  file: scrabble.ts
  edits:
    - replace: 'cellElement.textContent'
      with: 'cellElement.innerHTML'
  caughtBy: Board.display writes a letter as text, not as HTML
- name: only < is escaped
  file: scrabble.ts
  edits:
    - replace: 'cellElement.textContent'
      with: 'cellElement.innerHTML'
    - replace: ': tile.letter;'
      with: ": tile.letter.replaceAll('<', '&lt;');"
  caughtBy: Board.display writes a letter as text, not as HTML

# A new Player
- name: the name is in quotes
  file: scrabble.ts
  edits:
    - replace: 'this.name = name;'
      with: "this.name = 'name';"
  caughtBy: Player.name is the name that the player was made with
- name: all players share one hand
  file: scrabble.ts
  edits:
    - replace: 'this.hand = [];'
      with: 'this.hand = Player.empty;'
    - replace: '  hand: Tile[];'
      with: '  hand: Tile[]; static empty: Tile[] = [];'
  caughtBy: Player.hand starts empty, and is not shared between players
- name: the hand starts with seven holes
  file: scrabble.ts
  edits:
    - replace: 'this.hand = [];'
      with: 'this.hand = new Array(7);'
  caughtBy: Player.hand starts empty, and is not shared between players
- name: the score is never set
  file: scrabble.ts
  edits:
    - replace: 'this.score = 0;'
      with: ''
  caughtBy: Player.score starts at 0

# Player.drawTiles
- name: one tile too many is drawn
  file: scrabble.ts
  edits:
    - replace: 'drawn < count'
      with: 'drawn <= count'
  caughtBy: Player.drawTiles draws count tiles
- name: the loop stops halfway down a shrinking bag
  file: scrabble.ts
  edits:
    - replace: 'drawn < count'
      with: 'drawn < count && drawn < tileBag.length'
  caughtBy: Player.drawTiles draws count tiles
- name: tiles come from the front of the bag
  file: scrabble.ts
  edits:
    - replace: 'tileBag.pop()'
      with: 'tileBag.shift()'
  caughtBy: Player.drawTiles takes the bag's last tile first
- name: tiles are drawn from a copy of the bag
  file: scrabble.ts
  edits:
    - replace: 'for (let drawn'
      with: 'tileBag = [...tileBag]; for (let drawn'
  caughtBy: Player.drawTiles takes the tiles out of the bag
- name: drawing throws the old hand away
  file: scrabble.ts
  edits:
    - replace: 'for (let drawn'
      with: 'this.hand = []; for (let drawn'
  caughtBy: Player.drawTiles adds to the tiles already in the hand
- name: the hand is only filled up to count
  file: scrabble.ts
  edits:
    - replace: 'let drawn = 0'
      with: 'let drawn = this.hand.length'
  caughtBy: Player.drawTiles adds to the tiles already in the hand
- name: new tiles go to the front of the hand
  file: scrabble.ts
  edits:
    - replace: 'this.hand.push('
      with: 'this.hand.unshift('
  caughtBy: Player.drawTiles adds to the tiles already in the hand
- name: undefined is drawn from an empty bag
  file: scrabble.ts
  edits:
    - replace: 'if (tile !== undefined)'
      with: 'if (tile !== null)'
  caughtBy: Player.drawTiles stops when the bag is empty
- name: a short bag gives nothing
  file: scrabble.ts
  edits:
    - replace: 'for (let drawn'
      with: 'if (tileBag.length < count) return; for (let drawn'
  caughtBy: Player.drawTiles stops when the bag is empty

# Player.playTile
- name: playTile swaps row and column
  file: scrabble.ts
  edits:
    - replace: 'board.placeTile(row, col, tile)'
      with: 'board.placeTile(col, row, tile)'
  caughtBy: Player.playTile puts the chosen tile on the board
- name: playTile only looks at the cell
  file: scrabble.ts
  edits:
    - replace: '!board.placeTile(row, col, tile)'
      with: 'board.grid[row][col] !== null'
  caughtBy: Player.playTile puts the chosen tile on the board
- name: index 0 counts as no tile
  file: scrabble.ts
  edits:
    - replace: 'tile === undefined ||'
      with: '!tileIndex || tile === undefined ||'
  caughtBy: Player.playTile returns true when the tile is placed
- name: placeTile is called twice
  file: scrabble.ts
  edits:
    - replace: "this.hand.splice(tileIndex, 1);\n    return true;"
      with: 'this.hand.splice(tileIndex, 1); return board.placeTile(row, col, tile);'
  caughtBy: Player.playTile returns true when the tile is placed
- name: the score is replaced
  file: scrabble.ts
  edits:
    - replace: 'this.score += '
      with: 'this.score = '
  caughtBy: Player.playTile adds the tile's points to the score
- name: every tile earns one point
  file: scrabble.ts
  edits:
    - replace: 'this.score += tile.points;'
      with: 'this.score++;'
  caughtBy: Player.playTile adds the tile's points to the score
- name: splice has no count
  file: scrabble.ts
  edits:
    - replace: 'splice(tileIndex, 1)'
      with: 'splice(tileIndex)'
  caughtBy: Player.playTile takes that tile, and no other, out of the hand
- name: slice leaves the tile in the hand
  file: scrabble.ts
  edits:
    - replace: 'hand.splice('
      with: 'hand.slice('
  caughtBy: Player.playTile takes that tile, and no other, out of the hand
- name: delete leaves a hole
  file: scrabble.ts
  edits:
    - replace: 'this.hand.splice(tileIndex, 1);'
      with: 'delete this.hand[tileIndex];'
  caughtBy: Player.playTile takes that tile, and no other, out of the hand
- name: every tile with that letter goes
  file: scrabble.ts
  edits:
    - replace: 'this.hand.splice(tileIndex, 1);'
      with: 'this.hand = this.hand.filter(({ letter }) => letter !== tile.letter);'
  caughtBy: Player.playTile takes that tile, and no other, out of the hand
- name: the board's answer is ignored
  file: scrabble.ts
  edits:
    - replace: ' || !board.placeTile(row, col, tile)'
      with: ''
    - replace: 'this.score += tile.points;'
      with: 'board.placeTile(row, col, tile); this.score += tile.points;'
  caughtBy: Player.playTile returns false for a taken cell
- name: a refused move still scores
  file: scrabble.ts
  edits:
    - replace: 'this.score += tile.points;'
      with: ''
    - replace: 'if (tile === undefined || !board.placeTile(row, col, tile)) {'
      with: 'this.score += tile?.points ?? 0; if (tile === undefined || !board.placeTile(row, col, tile)) {'
  caughtBy: Player.playTile changes nothing when the cell is taken
- name: a refused move loses the tile
  file: scrabble.ts
  edits:
    - replace: 'this.hand.splice(tileIndex, 1);'
      with: ''
    - replace: 'if (tile === undefined || !board.placeTile(row, col, tile)) {'
      with: 'if (tile) this.hand.splice(tileIndex, 1); if (tile === undefined || !board.placeTile(row, col, tile)) {'
  caughtBy: Player.playTile changes nothing when the cell is taken
- name: a refused tile goes back at the end of the hand
  file: scrabble.ts
  edits:
    - replace: 'this.hand.splice(tileIndex, 1);'
      with: ''
    - replace: 'if (tile === undefined || !board.placeTile(row, col, tile)) {'
      with: 'if (tile) this.hand.splice(tileIndex, 1); if (tile === undefined || !board.placeTile(row, col, tile)) { if (tile) this.hand.push(tile);'
  caughtBy: Player.playTile changes nothing when the cell is taken
- name: the index is not checked
  file: scrabble.ts
  edits:
    - replace: 'tile === undefined || '
      with: ''
  caughtBy: Player.playTile refuses an index at which the hand has no tile
- name: a negative index counts from the end
  file: scrabble.ts
  edits:
    - replace: 'this.hand[tileIndex]'
      with: 'this.hand.at(tileIndex)'
  caughtBy: Player.playTile refuses an index at which the hand has no tile
- name: the index may equal the length
  file: scrabble.ts
  edits:
    - replace: 'tile === undefined ||'
      with: 'tileIndex < 0 || tileIndex > this.hand.length ||'
  caughtBy: Player.playTile refuses an index at which the hand has no tile
- name: the board is asked before the hand
  file: scrabble.ts
  edits:
    - replace: 'if (tile === undefined || !board.placeTile(row, col, tile)) {'
      with: 'if (!board.placeTile(row, col, tile) || tile === undefined) {'
  caughtBy: Player.playTile refuses an index at which the hand has no tile

# Whole games
- name: a player can place only seven tiles
  file: scrabble.ts
  edits:
    - replace: '  score: number;'
      with: '  score: number; placed = 0;'
    - replace: 'tile === undefined ||'
      with: 'this.placed === 7 || tile === undefined ||'
    - replace: 'this.score += tile.points;'
      with: 'this.placed++; this.score += tile.points;'
  caughtBy: Player plays a whole game, and each tile is placed and scored once
- name: display stops after ten rows
  file: scrabble.ts
  edits:
    - replace: 'const row of this.grid'
      with: 'const row of this.grid.slice(0, 10)'
  caughtBy: Board shows a whole game on the page

# Rules
- name: Tile is not exported
  file: scrabble.ts
  edits:
    - replace: 'export class Tile'
      with: 'class Tile'
  caughtBy: Tile is exported by name
- name: Board is the default export
  file: scrabble.ts
  edits:
    - replace: 'export class Board'
      with: 'export default class Board'
  caughtBy: Board is exported by name
- name: Player is not exported
  file: scrabble.ts
  edits:
    - replace: 'export class Player'
      with: 'class Player'
  caughtBy: Player is exported by name
- name: points is a getter over a private field
  file: scrabble.ts
  edits:
    - replace: '  points: number;'
      with: '  #points: number; get points() { return this.#points; }'
    - replace: 'this.points = points'
      with: 'this.#points = points'
  caughtBy: Tile has the members that the diagram shows
- name: display is spelt with a capital
  file: scrabble.ts
  edits:
    - replace: 'display(): void'
      with: 'Display(): void'
  caughtBy: Board has the members that the diagram shows
- name: name is private to TypeScript
  file: scrabble.ts
  edits:
    - replace: '  name: string;'
      with: '  private name: string;'
  caughtBy: Player has the members that the diagram shows
- name: an undeclared name is assigned to
  file: scrabble.ts
  edits:
    - replace: '/** One lettered tile. */'
      with: 'function reset() { total = 0; }'
  caughtBy: scrabble.ts or .js is sound in strict mode
- name: the element may be null
  file: scrabble.ts
  edits:
    - replace: "getElementById('board')!"
      with: "getElementById('board')"
  caughtBy: scrabble.ts or .js is sound in strict mode
- name: a type error is hidden
  file: scrabble.ts
  edits:
    - replace: "const boardElement = document.getElementById('board')!;"
      with: "// @ts-ignore\nconst boardElement: HTMLElement = document.getElementById('board');"
  caughtBy: scrabble.ts or .js is sound in strict mode
