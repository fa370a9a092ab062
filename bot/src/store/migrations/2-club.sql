
-- Tournaments and ladders.
CREATE TABLE contests (
    name      TEXT PRIMARY KEY,
    organiser INTEGER NOT NULL REFERENCES players,
    stage     TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    plan      TEXT NOT NULL -- JSON: StoredPlan
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
    contest  TEXT NOT NULL REFERENCES contests,
    player   INTEGER NOT NULL REFERENCES players,
    place    INTEGER NOT NULL,
    standing TEXT NOT NULL,
    PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE contest_games (
    contest TEXT NOT NULL REFERENCES contests,
    game    INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (contest, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE watchers (
    game   INTEGER NOT NULL REFERENCES games,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX watchers_by_player ON watchers (player);
