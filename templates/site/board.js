// Draws a board of any shape. It knows no rules: it shows the men and the marks that it is given.
//
// These are plain scripts and not modules, because a browser loads no modules from a file:// address.
/* exported Board, element, say, copy */
"use strict";

/**
 * A square is a number: rank by rank from White's left corner. A man is a number too: 0 for none, then White's and
 * Black's of the first kind, and so on.
 *
 * @typedef {{ name: string, letter: string, drawing: string }} Kind
 * @typedef {{ labels: string, dark_corner: boolean }} Look How one numbering shows the board.
 * @typedef {{ files: number, ranks: number, kinds: Kind[], goals: number[] }} Equipment
 *
 * @typedef {object} Position
 * @property {number[]} men
 * @property {number[]} last The squares of the last move.
 * @property {number[]} checked
 * @property {number[] | null} checksLeft How many White and Black have still to give, in a game that counts them.
 */

/**
 * The page's element with this id.
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page's template lacks #${id}.`);
  return found;
}

/**
 * A phrase of `script-words.html`, with its blanks filled in.
 * @param {string} phrase
 * @param {Record<string, string>} blanks
 */
function say(phrase, blanks = {}) {
  return (element("words").dataset[phrase] ?? phrase).replace(/\{(\w+)\}/g, (_, name) => blanks[name] ?? "");
}

/**
 * Copies the text to the clipboard, where the browser allows that, and lets `label` say so for a moment.
 * @param {string} text
 * @param {Element} label
 * @param {string} phrase The label's usual words.
 */
async function copy(text, label, phrase) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served without TLS has no such clipboard, but may copy what is selected.
    if (!getSelection()?.toString() || !document.execCommand("copy")) return;
  }
  label.textContent = say("copied");
  setTimeout(() => (label.textContent = say(phrase)), 1500);
}

class Board {
  /**
   * @param {HTMLElement} frame Its content is replaced.
   * @param {Equipment} equipment
   * @param {Look} look
   * @param {string} root The way to the top of the site.
   */
  constructor(frame, { files, ranks, kinds, goals }, look, root) {
    this.frame = frame;
    this.files = files;
    this.ranks = ranks;
    this.kinds = kinds;
    this.look = look;
    this.root = root;
    this.isFlipped = false;
    /** @type {Position} */
    this.position = { men: [], last: [], checked: [], checksLeft: null };
    this.cells = Array.from({ length: files * ranks }, (_, square) => {
      const cell = document.createElement("div");
      cell.dataset.square = this.fileOf(square) + (Math.floor(square / files) + 1);
      return cell;
    });
    this.rows = Array.from({ length: ranks }, () => document.createElement("div"));
    this.rows.forEach((row) => (row.className = "squares"));
    frame.replaceChildren(...this.rows);
    this.mark("goal", goals);
    this.arrange();
  }

  /** @param {number} square */
  fileOf(square) {
    return String.fromCharCode("a".charCodeAt(0) + (square % this.files));
  }

  /**
   * The square's name in the chosen numbering.
   * @param {number} square
   */
  nameOf(square) {
    return this.fileOf(square) + this.look.labels[Math.floor(square / this.files)];
  }

  /** @param {number} man */
  kindOf(man) {
    return this.kinds[(man - 1) >> 1];
  }

  /** @param {number} man */
  sideOf(man) {
    return man % 2 === 1 ? "white" : "black";
  }

  /**
   * Such as "White Knight".
   * @param {number} man
   */
  describe(man) {
    return say("man", { side: say(this.sideOf(man)), name: this.kindOf(man).name });
  }

  /** @param {number} man */
  picture(man) {
    const image = new Image();
    image.src = `${this.root}assets/pieces/${this.sideOf(man)}-${this.kindOf(man).drawing}.svg`;
    image.alt = "";
    image.draggable = false;
    image.dataset.man = String(man);
    return image;
  }

  /**
   * The square that is seen in this column and row, counted from the top left.
   * @param {number} column
   * @param {number} row
   */
  squareAt(column, row) {
    const square = (this.ranks - 1 - row) * this.files + column;
    return this.isFlipped ? this.cells.length - 1 - square : square;
  }

  /**
   * The column and the row in which a square is seen.
   * @param {number} square
   */
  placeOf(square) {
    const seen = this.isFlipped ? this.cells.length - 1 - square : square;
    return [seen % this.files, this.ranks - 1 - Math.floor(seen / this.files)];
  }

  /** Puts the squares in order and labels them. Call it after a change of `isFlipped` or `look`. */
  arrange() {
    this.rows.forEach((line, row) => {
      for (let column = 0; column < this.files; column++) {
        const square = this.squareAt(column, row);
        const cell = this.cells[square];
        const [file, rank] = this.nameOf(square);
        const isLikeCorner = ((square % this.files) + Math.floor(square / this.files)) % 2 === 0;
        cell.classList.toggle("dark", isLikeCorner === this.look.dark_corner);
        delete cell.dataset.file;
        delete cell.dataset.rank;
        if (row === this.ranks - 1) cell.dataset.file = file;
        if (column === 0) cell.dataset.rank = rank;
        line.append(cell);
      }
    });
  }

  flip() {
    this.isFlipped = !this.isFlipped;
    this.arrange();
  }

  /**
   * @param {Position} position
   * @param {boolean} slides Whether the men that have moved are seen to go there.
   */
  show(position, slides = false) {
    const before = this.position.men;
    const changed = [...this.cells.keys()].filter((square) => before[square] !== position.men[square]);
    this.position = position;
    for (const square of changed) {
      const man = position.men[square];
      this.cells[square].replaceChildren(...(man ? [this.picture(man)] : []));
      this.cells[square].title = man ? this.describe(man) : "";
      const origin = changed.find((other) => before[other] === man);
      if (slides && man && origin !== undefined) this.slide(origin, square);
    }
    this.mark("last", position.last);
    this.mark("check", position.checked);
  }

  /**
   * Gives a class to these squares, and to no others.
   * @param {string} name
   * @param {number[]} squares
   */
  mark(name, squares) {
    this.cells.forEach((cell, square) => cell.classList.toggle(name, squares.includes(square)));
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  slide(from, to) {
    const image = this.cells[to].querySelector("img");
    if (!image || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const [start, end] = [this.placeOf(from), this.placeOf(to)];
    const transform = `translate(${(start[0] - end[0]) * 100}%, ${(start[1] - end[1]) * 100}%)`;
    image.animate({ transform: [transform, "none"], zIndex: [3, 3] }, { duration: 170, easing: "ease-out" });
  }
}
