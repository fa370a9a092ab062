// The board to tap: lets a player choose one of the link's moves, and writes the mail that plays it.
/* global Board, element, say, copy, readLink */
"use strict";

/** How far a man must be pulled, in pixels, before that is a drag and no tap. */
const DRAG_PIXELS = 6;

class Chooser {
  /** @param {Offer} offer */
  constructor(offer) {
    this.offer = offer;
    this.board = new Board(element("board"), offer.equipment, offer.look, element("game").dataset.root ?? "");
    if (offer.side === "black") this.board.flip();
    /** @type {number | null} The square of the man that is picked up. */
    this.picked = null;
    /** @type {Move | null} */
    this.chosen = null;
    this.board.frame.setAttribute("role", "grid");
    this.board.frame.setAttribute("aria-label", say("board"));
    this.board.rows.forEach((row) => row.setAttribute("role", "row"));
    this.board.cells.forEach((cell) => cell.setAttribute("role", "gridcell"));
    this.setTabStop(offer.moves[0]?.from ?? 0);
    this.pick(null);
  }

  /** @param {number | null} square */
  movesFrom(square) {
    return this.offer.moves.filter((move) => move.from === square);
  }

  /**
   * The one square of the board that the Tab key stops at.
   * @param {number} stop
   */
  setTabStop(stop) {
    this.board.cells.forEach((cell, square) => (cell.tabIndex = square === stop ? 0 : -1));
  }

  /** Marks what can be done on each square, for the eye and for a screen reader. */
  markSquares() {
    const { board, picked } = this;
    const movable = this.chosen ? [] : this.offer.moves.map((move) => move.from);
    const targets = this.movesFrom(picked).map((move) => move.to);
    board.mark("movable", movable);
    board.mark("picked", picked === null ? [] : [picked]);
    board.mark("target", targets);
    board.mark("taken", targets.filter((square) => board.position.men[square]));
    board.cells.forEach((cell, square) => {
      const man = board.position.men[square];
      const name = board.nameOf(square);
      const place = this.offer.equipment.goals.includes(square) ? say("goal", { square: name }) : name;
      const plain = say("cell", { square: place, man: man ? board.describe(man) : say("empty") });
      const phrase = targets.includes(square) ? "target" : movable.includes(square) ? "movable" : null;
      cell.setAttribute("aria-label", phrase ? say(phrase, { square: plain }) : plain);
      cell.setAttribute("aria-selected", String(square === picked));
    });
  }

  /**
   * Goes back to the position of the mail, and picks up the man on this square if there is one.
   * @param {number | null} square
   */
  pick(square) {
    const { board, offer } = this;
    board.show(offer.position, this.chosen !== null);
    this.picked = square !== null && offer.position.men[square] ? square : null;
    this.chosen = null;
    this.markSquares();
    element("said").textContent = this.pickInWords();
    element("answer").hidden = true;
    element("send").removeAttribute("href");
  }

  pickInWords() {
    const { board, offer, picked } = this;
    if (picked === null) return say(offer.position.checked.length ? "check" : "pick", { side: say(offer.side) });
    const man = offer.position.men[picked];
    const targets = new Set(this.movesFrom(picked).map((move) => board.nameOf(move.to)));
    const phrase = targets.size > 0 ? "picked" : board.sideOf(man) === offer.side ? "stuck" : "other";
    return say(phrase, { man: board.describe(man), square: board.nameOf(picked), targets: [...targets].join(", ") });
  }

  /**
   * Moves the picked man to this square, or else picks up the man that stands there.
   * @param {number} square
   * @param {boolean} slides
   */
  tap(square, slides = true) {
    const moves = this.movesFrom(this.picked).filter((move) => move.to === square);
    this.setTabStop(square);
    if (moves.length > 1) this.askWhich(moves);
    else if (moves.length === 1) this.choose(moves[0], slides);
    else if (!this.chosen) this.pick(square === this.picked ? null : square);
    // A stray tap leaves the chosen move as it is.
    else if (this.movesFrom(square).length > 0) this.pick(square);
  }

  /** @param {Move[]} moves They all go from one square to the same other. */
  askWhich(moves) {
    const dialog = /** @type {HTMLDialogElement} */ (element("choice"));
    const buttons = moves.map((move) => {
      const man = move.becomes || this.offer.position.men[move.from];
      const { name } = this.board.kindOf(man);
      const button = document.createElement("button");
      button.append(this.board.picture(man), move.becomes ? name : (move.text ?? say("stays", { name })));
      button.addEventListener("click", () => {
        dialog.close();
        this.choose(move, false);
        element("send").focus();
      });
      return button;
    });
    element("options").replaceChildren(...buttons);
    dialog.showModal();
  }

  /**
   * Such as `Ng1-f3` or `e7xd8=Q`. The referee has made sure that it reads this back as the same move.
   * @param {Move} move
   */
  written({ from, to, becomes, text }) {
    const { board } = this;
    const { men } = this.offer.position;
    const promotion = becomes ? `=${board.kindOf(becomes).letter}` : "";
    const squares = board.nameOf(from) + (men[to] ? "x" : "-") + board.nameOf(to);
    return text ?? board.kindOf(men[from]).letter + squares + promotion;
  }

  /**
   * Shows the position after the move, and offers the mail that plays it.
   * @param {Move} move
   * @param {boolean} slides
   */
  choose(move, slides) {
    const { board, offer } = this;
    const men = [...offer.position.men];
    const mover = men[move.from];
    men[move.from] = 0;
    men[move.to] = move.becomes || mover;
    move.changes.forEach(([square, man]) => (men[square] = man));
    board.show({ men, last: [move.from, move.to], checked: [], checksLeft: null }, slides);
    this.picked = null;
    this.chosen = move;
    this.markSquares();
    const phrase = move.text?.startsWith("O-O") ? "castles" : move.becomes ? "becomes" : "chosen";
    element("said").textContent = say(phrase, {
      move: this.written(move),
      man: board.describe(mover),
      from: board.nameOf(move.from),
      to: board.nameOf(move.to),
      name: board.kindOf(move.becomes || mover).name,
    });
    this.offerMail(this.written(move));
  }

  /** @param {string} written */
  offerMail(written) {
    const { game, namesGame, subject, key } = this.offer;
    // The address comes from the site, so that no link can send a key to anyone else.
    const referee = element("game").dataset.referee ?? "";
    const body = `${namesGame ? `${game}: ` : ""}${written}\r\n\r\nKey: ${key}`;
    const fields = { subject: `Re: ${subject}`, body, "in-reply-to": `<${key}@${referee.split("@").pop()}>` };
    const query = Object.entries(fields).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    const to = referee.split("@").map(encodeURIComponent).join("@");
    element("send").setAttribute("href", `mailto:${to}?${query.join("&")}`);
    element("written").textContent = written;
    element("line").textContent = body;
    element("answer").hidden = false;
  }

  takeBack() {
    const square = this.chosen?.from ?? this.picked;
    this.pick(null);
    if (square !== null) this.focus(square);
  }

  /** @param {number} square */
  focus(square) {
    this.setTabStop(square);
    this.board.cells[square].focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} square The one that has the focus.
   */
  press(event, square) {
    const { board } = this;
    const [column, row] = board.placeOf(square);
    /** @type {Record<string, number[] | undefined>} */
    const places = {
      ArrowLeft: [Math.max(column - 1, 0), row],
      ArrowRight: [Math.min(column + 1, board.files - 1), row],
      ArrowUp: [column, Math.max(row - 1, 0)],
      ArrowDown: [column, Math.min(row + 1, board.ranks - 1)],
      Home: [0, row],
      End: [board.files - 1, row],
    };
    const place = places[event.key];
    if (event.altKey || event.metaKey || (!place && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (place) return this.focus(board.squareAt(place[0], place[1]));
    this.tap(square);
    if (this.chosen) element("send").focus();
  }

  /**
   * Follows a pointer that has gone down on a square. If it goes up without having moved, the click does the rest.
   * @param {PointerEvent} start
   * @param {number} square
   */
  drag(start, square) {
    const cell = this.board.cells[square];
    const image = cell.querySelector("img");
    if (!image || start.button !== 0 || !cell.classList.contains("movable")) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!image.classList.contains("moving")) {
        if (Math.hypot(right, down) < DRAG_PIXELS) return;
        this.pick(square);
        image.classList.add("moving");
        // The click that ends a drag goes to the frame then, and taps no square.
        this.board.frame.setPointerCapture(event.pointerId);
      }
      image.style.transform = `translate(${right}px, ${down}px) scale(1.15)`;
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      listeners.abort();
      const wasDragged = image.classList.contains("moving") && event.type === "pointerup";
      image.classList.remove("moving");
      image.style.transform = "";
      const below = document.elementFromPoint(event.clientX, event.clientY);
      const target = this.board.cells.findIndex((other) => other === below);
      if (wasDragged && this.movesFrom(square).some((move) => move.to === target)) this.tap(target, false);
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  }
}

/** @type {Chooser | null} */
let chooser = null;

/** Sets the board up from the address, which changes when a second link is opened in the same tab. */
function followLink() {
  /** @type {Offer | null} */
  let offer = null;
  try {
    offer = readLink(location.hash);
  } catch {
    element("send").removeAttribute("href");
    element("board").replaceChildren();
  }
  /** @type {HTMLDialogElement} */ (element("choice")).close();
  element("damaged").hidden = offer !== null;
  element("game").hidden = offer === null;
  chooser = offer && new Chooser(offer);
  if (!offer) return;
  const [white, black] = offer.position.checksLeft?.map(String) ?? [];
  const [used, limit] = offer.limit;
  const about = say(white ? "counted" : "about", { title: offer.title, game: offer.game, white, black });
  element("about").textContent = limit ? `${about}\n${say("limit", { used, limit })}` : about;
  element("game").style.setProperty("--files", String(offer.equipment.files));
  element("game").style.setProperty("--ranks", String(offer.equipment.ranks));
  chooser?.board.cells.forEach((cell, square) => {
    cell.addEventListener("click", () => chooser?.tap(square));
    cell.addEventListener("keydown", (event) => chooser?.press(event, square));
    cell.addEventListener("pointerdown", (event) => chooser?.drag(event, square));
  });
}

element("flip").addEventListener("click", () => chooser?.board.flip());
element("back").addEventListener("click", () => chooser?.takeBack());
element("game").addEventListener("keydown", (event) => event.key === "Escape" && chooser?.takeBack());
element("copy").addEventListener("click", () => {
  const line = /** @type {HTMLTextAreaElement} */ (element("line"));
  line.select();
  copy(line.value, element("copy"), "copy");
});
addEventListener("hashchange", followLink);
followLink();
