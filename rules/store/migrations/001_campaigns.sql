CREATE TABLE campaigns (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, as old buttons carry it
    server  INTEGER NOT NULL,
    place   INTEGER NOT NULL,                   -- a channel or category; 0 is the whole server
    name    TEXT    NOT NULL,
    last_id INTEGER NOT NULL DEFAULT 0,         -- undo never lowers it, for the same reason
    UNIQUE (server, place)
);

CREATE TABLE records (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind     TEXT    NOT NULL,
    id       INTEGER NOT NULL,
    name     TEXT,
    folded   TEXT,
    body     TEXT    NOT NULL,
    PRIMARY KEY (campaign, kind, id)
);
CREATE UNIQUE INDEX records_by_name ON records (campaign, kind, folded) WHERE folded IS NOT NULL;

CREATE TABLE tags (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind     TEXT    NOT NULL,
    tag      TEXT    NOT NULL,
    id       INTEGER NOT NULL,
    PRIMARY KEY (campaign, kind, tag, id)
) WITHOUT ROWID;

CREATE TABLE journal (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    actor    INTEGER,
    channel  INTEGER NOT NULL,
    quest    INTEGER,
    state    TEXT    NOT NULL CHECK (state IN ('standing', 'undone', 'undo', 'final')),
    body     TEXT    NOT NULL,
    PRIMARY KEY (campaign, number)
);
CREATE INDEX journal_by_actor ON journal (campaign, actor, number) WHERE state = 'standing';
CREATE INDEX journal_by_channel ON journal (campaign, channel, number) WHERE state = 'standing';
CREATE INDEX journal_by_quest ON journal (campaign, quest, number) WHERE quest IS NOT NULL;

-- What each entry did to each record. Where before and after are both NULL, it only read it.
CREATE TABLE changes (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    entry    INTEGER NOT NULL,
    kind     TEXT    NOT NULL,
    id       INTEGER NOT NULL,
    before   TEXT,
    after    TEXT,
    PRIMARY KEY (campaign, entry, kind, id)
);
CREATE INDEX changes_by_record ON changes (campaign, id, entry);

-- Where each live card is posted. Not game state, so neither journalled nor exported.
CREATE TABLE posts (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    episode  INTEGER NOT NULL,
    message  INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    PRIMARY KEY (campaign, episode, message)
) WITHOUT ROWID;

-- Servers that removed the bot, and when, in Unix time.
CREATE TABLE departures (
    server  INTEGER PRIMARY KEY,
    left_at INTEGER NOT NULL
);
