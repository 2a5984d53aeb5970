PRAGMA application_id = 1179994697;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entry (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (student, key)
);
INSERT INTO "entry" VALUES(1,'latest','{"version": 1, "lesson": "flush/joining-forces"}');
INSERT INTO "entry" VALUES(1,'place','{"version": 1, "address": "flush/joining-forces"}');
INSERT INTO "entry" VALUES(1,'slips/flush','{"version": 1, "slips": {"cards-stand-alone": 1}}');
INSERT INTO "entry" VALUES(1,'lesson/flush/joining-forces','{"version": 1, "at": 1, "reached": 1, "marks": [{"kind": "predict", "first_answer": "Aki''s 5, Ben''s 5 and Chie''s 3", "right": false, "attempts": 1, "hints": 0, "diagnosis": "cards-stand-alone"}, {"kind": "watch", "first_answer": null, "right": null, "attempts": 0, "hints": 0, "diagnosis": null}, {"kind": "predict", "first_answer": null, "right": null, "attempts": 0, "hints": 0, "diagnosis": null}, {"kind": "do", "first_answer": null, "right": null, "attempts": 0, "hints": 0, "diagnosis": null}, {"kind": "do", "first_answer": null, "right": null, "attempts": 0, "hints": 0, "diagnosis": null}, {"kind": "predict", "first_answer": null, "right": null, "attempts": 0, "hints": 0, "diagnosis": null}]}');
INSERT INTO "entry" VALUES(1,'asked/1','{"version": 1, "address": "flush/joining-forces", "step": 2, "given": 12, "mark": {"kind": "predict", "first_answer": "12", "right": true, "attempts": 1, "hints": 0, "diagnosis": null}}');
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "setting" VALUES('name','"7B"');
INSERT INTO "setting" VALUES('id','"906d2f41404242e2"');
INSERT INTO "setting" VALUES('tables','1');
INSERT INTO "setting" VALUES('table/0','{"version": "Ties flush", "seated": [1, null, null], "record": "{\"format\": \"fujiwidgets-game\", \"version\": 1, \"game\": \"flush\", \"options\": {\"players\": 3, \"deck\": \"gapped\", \"rules\": [\"ties_flush\"]}, \"seed\": 6730790692880463520, \"moves\": [\"15\"]}"}');
INSERT INTO "setting" VALUES('orders','{"assigned": ["flush/joining-forces"], "paused": false, "activity": "play", "number": 2, "address": "flush/joining-forces", "step": 2, "stage": "asking"}');
INSERT INTO "setting" VALUES('secret','"sample"');
CREATE TABLE student (id INTEGER PRIMARY KEY AUTOINCREMENT, nickname TEXT NOT NULL, key_hash TEXT NOT NULL);
INSERT INTO "student" VALUES(1,'Zoë','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('student',1);
COMMIT;
