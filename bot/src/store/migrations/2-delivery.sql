-- News that waits for a later mail. Format 1 kept it inside the game's record.
CREATE TABLE held (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players,
    game    INTEGER NOT NULL,
    news    TEXT NOT NULL, -- JSON: the `item` that news.txt will get
    answers TEXT,          -- the Message-ID of the reader's own mail that caused it
    gathered_at INTEGER    -- when it was put by for the reader's digest; NULL for all other news
) STRICT;
CREATE INDEX held_by_player ON held (player, game);
CREATE INDEX held_for_digests ON held (player, gathered_at) WHERE gathered_at IS NOT NULL;

INSERT INTO held (player, game, news, answers)
SELECT iif(seat.key = 0, challenger, invited), games.id, item.value, record ->> 'held_for'
FROM games, json_each(record, '$.held') AS seat, json_each(seat.value) AS item
WHERE ended_at IS NULL
ORDER BY games.id, seat.key, item.key;
UPDATE games SET record = json_remove(record, '$.held', '$.held_for') WHERE record ->> 'held' != '[[],[]]';

-- The games that a mail showed besides the one in whose thread it stands, which is in `keys`.
CREATE TABLE key_games (
    serial INTEGER NOT NULL REFERENCES keys ON DELETE CASCADE,
    game   INTEGER NOT NULL,
    state  INTEGER NOT NULL,
    offer  INTEGER,
    PRIMARY KEY (serial, game)
) STRICT, WITHOUT ROWID;

-- The games of which a mail reminded its reader. Their clocks hear when it leaves, and if it bounces.
CREATE TABLE reminder_keys (
    serial INTEGER NOT NULL REFERENCES keys ON DELETE CASCADE,
    game   INTEGER NOT NULL,
    state  INTEGER NOT NULL,
    PRIMARY KEY (serial, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX players_stopped ON players (address) WHERE profile ->> 'stopped';
