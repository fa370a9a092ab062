-- News that waits for a later mail. Format 1 kept it inside the game's record.
CREATE TABLE held (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players,
    game    INTEGER NOT NULL,
    news    TEXT NOT NULL, -- JSON: the `item` that news.txt will get
    answers TEXT           -- the Message-ID of the reader's own mail that caused it
) STRICT;
CREATE INDEX held_by_player ON held (player, game);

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

-- The keys that were sent with a reminder, so that its bounce is known for what it is.
CREATE TABLE reminder_keys (serial INTEGER PRIMARY KEY REFERENCES keys ON DELETE CASCADE) STRICT;

CREATE INDEX players_stopped ON players (address) WHERE profile ->> 'stopped';
