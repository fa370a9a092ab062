-- The site's ledger. Times are seconds since 1970, UTC.

CREATE TABLE IF NOT EXISTS notes (
    name  TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

-- One for each game that has a page: what decides in which lists it stands, and where.
CREATE TABLE IF NOT EXISTS cards (
    game        INTEGER PRIMARY KEY,
    white       INTEGER NOT NULL,
    black       INTEGER NOT NULL,
    white_chose INTEGER NOT NULL,
    black_chose INTEGER NOT NULL,
    variant     TEXT NOT NULL,
    contest     TEXT,
    result      TEXT,
    ended_at    INTEGER,
    moved_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX IF NOT EXISTS cards_by_white ON cards (white, white_chose);
CREATE INDEX IF NOT EXISTS cards_by_black ON cards (black, black_chose);
CREATE INDEX IF NOT EXISTS cards_by_variant ON cards (variant);
CREATE INDEX IF NOT EXISTS cards_by_contest ON cards (contest) WHERE contest IS NOT NULL;
CREATE INDEX IF NOT EXISTS cards_live ON cards (moved_at) WHERE ended_at IS NULL;
CREATE INDEX IF NOT EXISTS cards_decided ON cards (ended_at) WHERE result NOT GLOB '[*]*';

-- The players who have a page.
CREATE TABLE IF NOT EXISTS people (player INTEGER PRIMARY KEY) STRICT;

-- The games whose pages go without their reports, each with a live game that has one of its positions.
CREATE TABLE IF NOT EXISTS withheld (
    live INTEGER NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (live, game)
) STRICT, WITHOUT ROWID;

-- The pages that are to be written again.
CREATE TABLE IF NOT EXISTS stale (
    page    TEXT PRIMARY KEY, -- JSON: site::Page
    urgency INTEGER NOT NULL  -- the lowest goes first
) STRICT, WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS stale_in_order ON stale (urgency);

-- Each file is listed before it is written, and until it has been deleted. No other file is ever deleted.
CREATE TABLE IF NOT EXISTS files (
    page TEXT NOT NULL,
    path TEXT NOT NULL,
    PRIMARY KEY (page, path)
) STRICT, WITHOUT ROWID;

-- The same for the folders that the site has been in before, in case it returns to one.
CREATE TABLE IF NOT EXISTS files_left (
    folder TEXT NOT NULL,
    page   TEXT NOT NULL,
    path   TEXT NOT NULL,
    PRIMARY KEY (folder, page, path)
) STRICT, WITHOUT ROWID;
