
-- What has changed since the site last looked. Triggers fill it, so that no way of changing the database is missed.
-- They start once the site has left its stamp among the notes, and so cost nothing where there is no site.
CREATE TABLE site_changes (
    kind    TEXT NOT NULL,              -- store::Change
    subject ANY NOT NULL,
    count   INTEGER NOT NULL DEFAULT 1, -- tells the site that a change has come again while it was at work
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;

-- Inserting into this view records a change.
CREATE VIEW site_news (kind, subject) AS SELECT kind, subject FROM site_changes;
CREATE TRIGGER site_news INSTEAD OF INSERT ON site_news WHEN EXISTS (SELECT 1 FROM notes WHERE name = 'site-stamp')
BEGIN
    INSERT INTO site_changes (kind, subject) VALUES (new.kind, new.subject) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN INSERT INTO site_news VALUES ('game', new.id); END;
CREATE TRIGGER game_changed AFTER UPDATE ON games BEGIN INSERT INTO site_news VALUES ('game', new.id); END;

CREATE TRIGGER player_renamed AFTER UPDATE ON players
WHEN new.address != old.address OR new.profile ->> 'name' IS NOT old.profile ->> 'name'
BEGIN INSERT INTO site_news VALUES ('name', new.id); END;
CREATE TRIGGER player_removed AFTER DELETE ON players BEGIN INSERT INTO site_news VALUES ('name', old.id); END;

CREATE TRIGGER rating_set AFTER INSERT ON ratings BEGIN INSERT INTO site_news VALUES ('rating', new.player); END;

CREATE TRIGGER contest_added AFTER INSERT ON contests BEGIN INSERT INTO site_news VALUES ('contest', new.name); END;
CREATE TRIGGER contest_changed AFTER UPDATE ON contests BEGIN INSERT INTO site_news VALUES ('contest', new.name); END;
CREATE TRIGGER member_added AFTER INSERT ON members BEGIN INSERT INTO site_news VALUES ('member', new.player); END;
CREATE TRIGGER member_removed AFTER DELETE ON members BEGIN
    INSERT INTO site_news VALUES ('member', old.player), ('contest', old.contest);
END;

CREATE TRIGGER seek_added AFTER INSERT ON seeks BEGIN INSERT INTO site_news VALUES ('seeks', 0); END;
CREATE TRIGGER seek_removed AFTER DELETE ON seeks BEGIN INSERT INTO site_news VALUES ('seeks', 0); END;
