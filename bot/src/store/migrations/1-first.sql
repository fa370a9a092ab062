-- Times are seconds since 1970, UTC. A released migration is never edited: changes go in a new file.

-- Single values by name: the secret, the time of creation, and what the daemon notes about its own health.
CREATE TABLE notes (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    id      INTEGER PRIMARY KEY,
    address TEXT NOT NULL UNIQUE, -- a word without @ for the computer and for erased players
    profile TEXT NOT NULL         -- JSON: referee::Profile
) STRICT;
INSERT INTO players VALUES (0, 'computer', '{}');

-- Never deleted, so that a number is never used twice. The columns before `record` are there to be searched.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    challenger INTEGER NOT NULL REFERENCES players,
    invited    INTEGER NOT NULL REFERENCES players,
    state      INTEGER NOT NULL,
    ended_at   INTEGER,
    wake_at    INTEGER,          -- when a timer is next due
    thinking   INTEGER NOT NULL, -- whether the computer is to move
    record     TEXT NOT NULL     -- JSON: referee::Record, with the moves, bets, bids and salt
) STRICT;
CREATE INDEX games_by_challenger ON games (challenger, ended_at);
CREATE INDEX games_by_invited ON games (invited, ended_at);
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_thinking ON games (id) WHERE thinking;

-- One row for each mail sent: what its key stands for.
CREATE TABLE keys (
    serial    INTEGER PRIMARY KEY,
    key       TEXT NOT NULL UNIQUE,
    player    INTEGER NOT NULL REFERENCES players,
    game      INTEGER,
    state     INTEGER NOT NULL,
    numbering TEXT NOT NULL,
    offer     INTEGER,
    ask       TEXT, -- JSON: referee::Ask
    spent     INTEGER NOT NULL DEFAULT 0,
    issued_at INTEGER NOT NULL
) STRICT;
CREATE INDEX keys_by_player ON keys (player, game);

-- What each mail said, deflated, to tell it from the reply that quotes it.
CREATE TABLE sent_texts (
    serial INTEGER PRIMARY KEY REFERENCES keys ON DELETE CASCADE,
    text   BLOB NOT NULL
) STRICT;

-- The digest of every mail that has been handled. Never pruned: a mailbox can offer any of them again.
CREATE TABLE handled (digest BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE cursors (
    mailbox  TEXT PRIMARY KEY,
    validity INTEGER NOT NULL,
    uid      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE set_aside (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    sender   TEXT,
    error    TEXT NOT NULL,
    at       INTEGER NOT NULL,
    is_junk  INTEGER NOT NULL,
    oversize INTEGER NOT NULL,
    raw      BLOB NOT NULL
) STRICT;

CREATE TABLE outbox (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient     TEXT NOT NULL,
    key           TEXT,
    priority      INTEGER NOT NULL, -- the lowest goes first
    reminds       INTEGER,          -- the game, if this is its reminder
    queued_at     INTEGER NOT NULL,
    written_at    INTEGER NOT NULL,
    attempts      INTEGER NOT NULL DEFAULT 0,
    next_at       INTEGER DEFAULT 0, -- NULL once given up
    failing_since INTEGER,
    error         TEXT,
    raw           BLOB NOT NULL
) STRICT;
CREATE INDEX outbox_in_order ON outbox (priority, id, next_at, recipient);
CREATE INDEX outbox_by_recipient ON outbox (recipient, id, next_at, priority);
CREATE INDEX outbox_reminders ON outbox (reminds) WHERE reminds IS NOT NULL;

CREATE TABLE tallies (
    kind  INTEGER NOT NULL, -- referee::Tally
    who   TEXT NOT NULL,
    at    INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (kind, who, at)
) STRICT, WITHOUT ROWID;

-- Mail from `alias` may use the keys of `owner`.
CREATE TABLE links (
    owner INTEGER NOT NULL REFERENCES players,
    alias TEXT NOT NULL,
    PRIMARY KEY (owner, alias)
) STRICT, WITHOUT ROWID;

-- An address, or @domain.
CREATE TABLE blocks (pattern TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE seeks (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player    INTEGER NOT NULL REFERENCES players,
    terms     TEXT NOT NULL, -- JSON: command::Terms
    posted_at INTEGER NOT NULL
) STRICT;

CREATE TABLE ratings (
    player     INTEGER NOT NULL REFERENCES players,
    variant    TEXT NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;
