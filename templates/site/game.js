// Replays a game. The address ends in #N for the position after N single moves.
/* global Board, element, say, copy */
"use strict";

/**
 * @typedef {[square: number, man: number][]} Changes
 * @typedef {[written: string[], from: number, to: number, Changes, checked: number[], number[] | null]} Step
 * @typedef {Equipment & Omit<Position, "last"> & { looks: Look[], steps: Step[] }} Recording
 */

class Replay {
  /** @param {Recording} record */
  constructor(record) {
    this.record = record;
    /** @type {Position[]} */
    this.positions = [{ men: record.men, last: [], checked: record.checked, checksLeft: record.checksLeft }];
    for (const [, from, to, changes, checked, checksLeft] of record.steps) {
      const men = [...this.positions[this.positions.length - 1].men];
      changes.forEach(([square, man]) => (men[square] = man));
      this.positions.push({ men, last: [from, to], checked, checksLeft });
    }
    this.end = record.steps.length;
    this.ply = this.end;
    /** Which of the record's looks is chosen. */
    this.numbering = 0;
    this.links = [...element("moves").querySelectorAll("a")];
    this.board = new Board(element("board"), record, record.looks[0], element("game").dataset.root ?? "");
  }

  /** @param {number} wanted */
  show(wanted) {
    const ply = Math.max(0, Math.min(this.end, wanted));
    this.board.show(this.positions[ply], Math.abs(ply - this.ply) === 1);
    this.ply = ply;
    this.board.frame.setAttribute("aria-label", this.positionInWords());
    this.positions[ply].checksLeft?.forEach((left, side) => (element(`checks-${side}`).textContent = String(left)));
    this.links.forEach((link) => link.removeAttribute("aria-current"));
    const current = this.links.at(ply - 1);
    if (ply > 0) current?.setAttribute("aria-current", "step");
    // Only the list is scrolled, so that the board stays where it is.
    const list = element("moves");
    list.scrollTop = ply > 0 && current ? current.offsetTop - (list.clientHeight - current.offsetHeight) / 2 : 0;
    ["first", "previous"].forEach((id) => element(id).setAttribute("aria-disabled", String(ply === 0)));
    ["next", "last"].forEach((id) => element(id).setAttribute("aria-disabled", String(ply === this.end)));
    element("link").setAttribute("href", `#${ply}`);
    ["x1", "x2"].forEach((end) => document.getElementById("cursor")?.setAttribute(end, `${(100 * ply) / this.end}%`));
  }

  /**
   * Shows a position at the reader's wish, and lets the address and a screen reader follow.
   * @param {number} wanted
   */
  go(wanted) {
    this.show(wanted);
    element("said").textContent = this.moveInWords();
    try {
      history.replaceState(null, "", `#${this.ply}`);
    } catch {
      // Safari refuses this while a key is held down. The next step brings the address up to date.
    }
  }

  /** Shows the position that the address names, or else the last. */
  followAddress() {
    this.show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : this.end);
  }

  positionInWords() {
    const { board } = this;
    const men = board.position.men.map((man, square) => man && `${board.describe(man)} ${board.nameOf(square)}`);
    return men.filter(Boolean).sort().join(", ");
  }

  moveInWords() {
    if (this.ply === 0) return say("start");
    const { board } = this;
    const [written, from, to] = this.record.steps[this.ply - 1];
    const man = board.describe(this.positions[this.ply - 1].men[from]);
    const phrase = written[0].startsWith("O-O") ? "castles" : "played";
    return say(phrase, { move: written[this.numbering], man, from: board.nameOf(from), to: board.nameOf(to) });
  }

  flip() {
    this.board.flip();
    this.board.frame.parentElement?.classList.toggle("flipped", this.board.isFlipped);
  }

  switchNumbering() {
    this.numbering = (this.numbering + 1) % this.record.looks.length;
    this.board.look = this.record.looks[this.numbering];
    this.board.arrange();
    // A move's mark stands behind its text, and stays.
    this.links.forEach((link, ply) => link.firstChild?.replaceWith(this.record.steps[ply][0][this.numbering]));
    document.querySelectorAll("[data-numbering]").forEach((part) => {
      part.toggleAttribute("hidden", part.getAttribute("data-numbering") !== String(this.numbering));
    });
    element("numbering").setAttribute("aria-pressed", String(this.numbering > 0));
    this.show(this.ply);
    element("said").textContent = this.moveInWords();
  }

  listen() {
    /** @type {[id: string, key: string | null, action: () => void][]} */
    const controls = [
      ["first", "Home", () => this.go(0)],
      ["previous", "ArrowLeft", () => this.go(this.ply - 1)],
      ["next", "ArrowRight", () => this.go(this.ply + 1)],
      ["last", "End", () => this.go(this.end)],
      ["flip", "f", () => this.flip()],
      ["numbering", null, () => this.switchNumbering()],
    ];
    controls.forEach(([id, , action]) => document.getElementById(id)?.addEventListener("click", action));
    addEventListener("keydown", (event) => {
      const control = controls.find(([, key]) => key === event.key);
      if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      control[2]();
    });
    this.links.forEach((link, before) => {
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.go(before + 1);
      });
    });
    element("link").addEventListener("click", (event) => {
      event.preventDefault();
      this.go(this.ply);
      copy(location.href, element("link-label"), "link");
    });
    document.getElementById("graph")?.addEventListener("click", (event) => {
      const { left, width } = element("graph").getBoundingClientRect();
      this.go(Math.round(((event.clientX - left) / width) * this.end));
    });
    document.querySelectorAll(".moments a").forEach((link) => {
      link.addEventListener("click", () => this.board.frame.scrollIntoView({ block: "nearest" }));
    });
    addEventListener("hashchange", () => this.followAddress());
  }
}

{
  const replay = new Replay(JSON.parse(element("replay").textContent ?? ""));
  document.querySelectorAll(".needs-script").forEach((part) => part.removeAttribute("hidden"));
  replay.listen();
  replay.followAddress();
}
