
-- The positions after move 10 of each analysed game, so that the site can find the reports that a live game hides.
-- A report itself is part of its game's record. While one is awaited, `games.thinking` is set.
CREATE TABLE reported_positions (
    position INTEGER NOT NULL, -- a checksum
    game     INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (position, game)
) STRICT, WITHOUT ROWID;
