
-- The newest version of each variant that a player has mailed in. A game holds a copy of its own version.
CREATE TABLE inventions (
    name    TEXT PRIMARY KEY,
    author  INTEGER NOT NULL REFERENCES players,
    sent_at INTEGER NOT NULL,
    source  TEXT NOT NULL, -- the definition with all that it inherits
    since   INTEGER NOT NULL -- when its first version came
) STRICT;
CREATE INDEX inventions_by_author ON inventions (author);
CREATE INDEX inventions_by_age ON inventions (sent_at);

CREATE TRIGGER invention_set AFTER INSERT ON inventions BEGIN INSERT INTO site_news VALUES ('variant', new.name); END;
CREATE TRIGGER invention_removed AFTER DELETE ON inventions BEGIN INSERT INTO site_news VALUES ('variant', old.name); END;
-- The games of the operator's file, as the daemon last read it.
CREATE TABLE club_variants (
    name   TEXT PRIMARY KEY,
    title  TEXT NOT NULL,
    about  TEXT,
    source TEXT NOT NULL
) STRICT;
