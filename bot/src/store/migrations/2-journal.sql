
-- Steps that the journal in the mailbox is to hold. A row goes once it is known to be there.
CREATE TABLE journal (
    place INTEGER PRIMARY KEY,
    id    INTEGER NOT NULL UNIQUE, -- drawn at random, so that a step is known again whatever was restored
    step  TEXT                     -- JSON; NULL for a step that came out of the journal, and has been replayed
) STRICT;

-- Games that a restore could not rebuild. The doubt holds while the game's `state` and `ended_at` are as they are here.
CREATE TABLE doubts (
    game     INTEGER PRIMARY KEY, -- the game itself may be missing
    players  TEXT,                -- JSON: the addresses that are still to be told; NULL once they have been
    state    INTEGER,
    ended_at INTEGER
) STRICT;
CREATE VIEW doubted_games AS
SELECT game FROM doubts LEFT JOIN games ON games.id = game
WHERE players IS NOT NULL OR (doubts.state IS games.state AND doubts.ended_at IS games.ended_at);

-- Nothing in a database of format 1 shows whether it is a backup.
INSERT INTO notes VALUES ('copied-at', unixepoch());
