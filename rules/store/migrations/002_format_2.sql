-- Each public message that may have to be edited: a copy of a stored card, or the one telling of
-- a journal entry. Not game state, so neither journalled nor exported.
CREATE TABLE new_posts (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    message  INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    card     INTEGER,
    entry    INTEGER,
    digest   TEXT    NOT NULL DEFAULT '',  -- of the drawing that it was last seen to show
    PRIMARY KEY (campaign, message)
) WITHOUT ROWID;
INSERT OR IGNORE INTO new_posts (campaign, message, channel, card)
SELECT campaign, message, channel, episode FROM posts;
DROP TABLE posts;
ALTER TABLE new_posts RENAME TO posts;
CREATE INDEX posts_by_card ON posts (campaign, card) WHERE card IS NOT NULL;
CREATE INDEX posts_by_entry ON posts (campaign, entry) WHERE entry IS NOT NULL;

-- What each live card's last drawing read. A change to any of it draws the card again.
CREATE TABLE watches (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    lookup   TEXT    NOT NULL,
    card     INTEGER NOT NULL,
    PRIMARY KEY (campaign, lookup, card)
) WITHOUT ROWID;
CREATE INDEX watches_by_card ON watches (campaign, card);

-- Format 1 kept no such list, so its live cards watch everything until they are next drawn.
INSERT OR IGNORE INTO watches
SELECT campaign, '*', json_extract(body, '$.episode') FROM records WHERE kind = 'prompt'
UNION
SELECT campaign, '*', json_extract(body, '$.card') FROM records
WHERE kind = 'contest' AND NOT json_extract(body, '$.over')
   OR kind = 'gift offer' AND json_extract(body, '$.stage') = 'being fought for';

-- A campaign gets a status, which format 1 kept in the sign of its server, and a size.
CREATE TABLE new_campaigns (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, as old buttons carry it
    server  INTEGER NOT NULL,
    place   INTEGER NOT NULL,                   -- a channel or category; 0 is the whole server
    name    TEXT    NOT NULL,
    last_id INTEGER NOT NULL DEFAULT 0,         -- undo never lowers it, for the same reason
    size    INTEGER NOT NULL DEFAULT 0,         -- the characters of its records and its journal
    status  TEXT    NOT NULL DEFAULT 'playing' CHECK (status IN ('importing', 'playing', 'erasing')),
    staged_at INTEGER NOT NULL DEFAULT 0        -- when its import began, in Unix time
);
INSERT INTO new_campaigns
SELECT id, abs(server), iif(server > 0, place, 0), name, last_id,
    (SELECT total(length(body)) FROM records WHERE campaign = c.id)
    + (SELECT total(length(body)) FROM journal WHERE campaign = c.id)
    + (SELECT total(length(before)) + total(length(after)) FROM changes WHERE campaign = c.id),
    CASE WHEN server > 0 THEN 'playing' WHEN server = -1 THEN 'erasing' ELSE 'importing' END,
    iif(server < -1, place, 0)
FROM campaigns AS c;
DELETE FROM sqlite_sequence WHERE name = 'new_campaigns';
UPDATE sqlite_sequence SET name = 'new_campaigns' WHERE name = 'campaigns';
DROP TABLE campaigns;
ALTER TABLE new_campaigns RENAME TO campaigns;
CREATE INDEX campaigns_by_server ON campaigns (server);
CREATE UNIQUE INDEX campaigns_by_place ON campaigns (server, place) WHERE status = 'playing';

-- The GM's characters have names of their own, so that a clash tells a player nothing.
UPDATE records SET folded = 'gm ' || folded
WHERE kind = 'character' AND json_extract(body, '$.owner') IS NULL;

-- The lines of the list of erased users that this database has obeyed.
CREATE TABLE erasures (salt TEXT PRIMARY KEY) WITHOUT ROWID;

-- A campaign says which optional games it plays. Those that it has records of are on.
INSERT INTO records (campaign, kind, id, body)
SELECT c.id, 'games', 0, json_object('id', 0, 'on', json((
    SELECT json_group_array(game) FROM (
        SELECT DISTINCT iif(kind GLOB 'will.*', 'Will and force', 'Hero Wars') AS game FROM records
        WHERE campaign = c.id AND (kind GLOB 'will.*' OR kind GLOB 'herowars.*' OR kind = 'contest')
        ORDER BY game
    )
))) FROM campaigns AS c;

-- What Discord was last sent of each server's own commands. A server that has none has no row.
CREATE TABLE pickers (server INTEGER PRIMARY KEY, digest TEXT NOT NULL);

-- What the bot has to do at a set time, and whom each prompt waits for. See timers.py.
CREATE TABLE timers (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind     TEXT    NOT NULL,
    key      INTEGER NOT NULL DEFAULT 0,
    user     INTEGER NOT NULL DEFAULT 0,
    card     INTEGER NOT NULL DEFAULT 0,
    channel  INTEGER NOT NULL DEFAULT 0,
    since    INTEGER NOT NULL DEFAULT 0,
    due      INTEGER,
    fired    INTEGER NOT NULL DEFAULT 0,
    tries    INTEGER NOT NULL DEFAULT 0,
    text     TEXT    NOT NULL DEFAULT '',
    PRIMARY KEY (campaign, kind, key, user)
) WITHOUT ROWID;
CREATE INDEX timers_by_time ON timers (due) WHERE due IS NOT NULL;
CREATE INDEX timers_by_card ON timers (campaign, card);
INSERT INTO timers (campaign, kind, due)
SELECT DISTINCT campaign, 'survey', 0 FROM records WHERE kind = 'prompt';
