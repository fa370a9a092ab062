// Reads the link in a mail. bot/src/site/link.rs writes it, and describes its format. Anyone can make up a link, so
// every number in it is checked, and its words are only ever shown as text.
/* exported readLink */
"use strict";

/**
 * @typedef {object} Move
 * @property {number} from
 * @property {number} to
 * @property {number} becomes The man that the mover turns into, or 0.
 * @property {[square: number, man: number][]} changes What else happens on the board.
 * @property {string | null} text How it is written, where that does not follow from its squares.
 *
 * @typedef {object} Offer A position, offered to the player who is to move in it.
 * @property {string} key
 * @property {string} game
 * @property {boolean} namesGame Whether the answer has to say which game it is for.
 * @property {string} title
 * @property {string} subject
 * @property {"white" | "black"} side
 * @property {Equipment} equipment
 * @property {Look} look
 * @property {Position} position
 * @property {string[]} limit The moves that Black has used and has in all, or nothing in a game without a limit.
 * @property {Move[]} moves
 */

const LINK = {
  version: 1,
  blackMoves: 1,
  darkCorner: 2,
  namesGame: 4,
  hasGoals: 8,
  hasLimit: 16,
  empty: 128,
  more: 128,
  hasChanges: 64,
  hasText: 128,
};

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
function expect(condition) {
  if (!condition) throw new RangeError("The link is damaged.");
}

/** Takes the link's data apart from the front. */
class Bytes {
  /** @param {string} base64url */
  constructor(base64url) {
    this.bytes = Uint8Array.from(atob(base64url.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
    this.place = 0;
  }

  isAtEnd() {
    return this.place === this.bytes.length;
  }

  /** @param {number} below */
  number(below = 256) {
    expect(this.bytes[this.place] < below);
    return this.bytes[this.place++];
  }

  /** @param {RegExp} shape What the text must look like. By default, any one line will do. */
  text(shape = /^[^\r\n]*$/) {
    const text = new TextDecoder().decode(Uint8Array.from(this.list(() => this.number())));
    expect(shape.test(text));
    return text;
  }

  /**
   * A count, and then so many items.
   * @template T
   * @param {() => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/** @param {string} text In ASCII. */
function crc32(text) {
  let crc = ~0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {Bytes} data */
function readKind(data) {
  const [name, letter] = [data.text(), data.text(/^\p{L}{0,2}$/u)];
  const drawing = data.text() || name.toLowerCase();
  // It becomes part of a file's name.
  expect(/^[a-z0-9-]+$/.test(drawing));
  return { name, letter, drawing };
}

/**
 * @param {Bytes} data
 * @param {number} squares
 * @param {Kind[]} kinds
 * @returns {Position}
 */
function readPosition(data, squares, kinds) {
  /** @type {number[]} */
  const men = [];
  while (men.length < squares) {
    const code = data.number();
    men.push(...(code > LINK.empty ? Array(code - LINK.empty).fill(0) : [code]));
  }
  expect(men.length === squares && men.every((man) => man <= 2 * kinds.length));
  const [last, checked, checksLeft] = [1, 2, 3].map(() => data.list(() => data.number()));
  return { men, last, checked, checksLeft: checksLeft.length === 2 ? checksLeft : null };
}

/**
 * @param {Bytes} data
 * @param {number} squares
 */
function readGoals(data, squares) {
  const bits = Array.from({ length: Math.ceil(squares / 8) }, () => data.number());
  return [...Array(squares).keys()].filter((square) => bits[square >> 3] & (1 << square % 8));
}

/**
 * @param {Bytes} data
 * @param {number[]} men
 * @param {Kind[]} kinds
 * @returns {Move[]} Those of one man.
 */
function readMoves(data, men, kinds) {
  const from = data.number(men.length);
  return data.list(() => {
    const target = data.number();
    const more = target & LINK.more ? data.number() : 0;
    const [to, becomes] = [target & ~LINK.more, more & ~(LINK.hasChanges | LINK.hasText)];
    expect(men[from] && to < men.length && becomes <= 2 * kinds.length);
    /** @type {() => [number, number]} */
    const change = () => [data.number(men.length), data.number(2 * kinds.length + 1)];
    const changes = more & LINK.hasChanges ? data.list(change) : [];
    return { from, to, becomes, changes, text: more & LINK.hasText ? data.text(/^[\p{L}\d=+#-]{2,12}$/u) : null };
  });
}

/**
 * Throws an error if the link is damaged.
 * @param {string} fragment
 * @returns {Offer}
 */
function readLink(fragment) {
  // Wrapping and quoting put spaces, line breaks and marks such as > into a link. A browser may have escaped those.
  const unescaped = fragment.replace(/%([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const parts = /^(ppk[0-9a-z]{20})\.([\w-]+)\.([0-9a-f]{8})/.exec(unescaped.replace(/[^\w.-]/g, ""));
  expect(parts && crc32(`${parts[1]}.${parts[2]}`) === parseInt(parts[3], 16));

  const data = new Bytes(parts[2]);
  expect(data.number() === LINK.version);
  const [files, ranks, flags] = [data.number(27), data.number(27), data.number()];
  const [game, title, subject, labels] = [data.text(/^\d+$/), data.text(), data.text(), data.text(/^\d+$/)];
  expect(files > 0 && labels.length === ranks);
  const kinds = data.list(() => readKind(data));
  const position = readPosition(data, files * ranks, kinds);
  const goals = flags & LINK.hasGoals ? readGoals(data, files * ranks) : [];
  const limit = flags & LINK.hasLimit ? [data.text(/^\d+$/), data.text(/^\d+$/)] : [];
  const moves = [];
  while (!data.isAtEnd()) moves.push(...readMoves(data, position.men, kinds));
  return {
    key: parts[1],
    game,
    namesGame: Boolean(flags & LINK.namesGame),
    title,
    subject,
    side: flags & LINK.blackMoves ? "black" : "white",
    equipment: { files, ranks, kinds, goals },
    look: { labels, dark_corner: Boolean(flags & LINK.darkCorner) },
    position,
    limit,
    moves,
  };
}
