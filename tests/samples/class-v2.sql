PRAGMA application_id = 1179994697;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE device (
    key_hash TEXT PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE
);
INSERT INTO "device" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',1);
CREATE TABLE entry (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (student, key)
);
INSERT INTO "entry" VALUES(1,'place','{"version": 1, "address": "flush/joining-forces"}');
INSERT INTO "entry" VALUES(1,'facts/a2ef87724266','{"version":2,"facts":[{"fact":"edition","n":-900,"who":"c6d14f4c93e855f7","tab":"ffbef71d4837","key":"room-a39dcb81c985","address":"flush/joining-forces","title":"Joining forces","steps":[["","618a069666bc","predict","Something new: Aki and Ben have both played a 5. You play your 8. Which cards go down the drain?"],["","52d4271b2efc","watch","A group can attack too. Watch the 3s gang up on Aki''s 8."],["","6c6961cbaf2d","predict","You add a third 4 to the table. What is your 4 worth now?"],["","87f0acb9289d","do","Aki''s 11 is higher than anything in your hand. Flush it anyway."],["","4b463a16b011","do","Now the two 7s stand in your way. Flush them both."],["","1989f090fa79","predict","Emi plays the second 6. Which cards go down the drain?"]]},{"fact":"answered","n":-800,"who":"c6d14f4c93e855f7","tab":"b20b4e62863b","place":"room","edition":"room-a39dcb81c985","number":2,"series":1,"given":12,"text":"12","right":true,"is_fresh":true},{"fact":"edition","n":-900,"who":"c6d14f4c93e855f7","tab":"15b35d5ddd4c","key":"lesson-03dd142051bd","address":"flush/joining-forces","title":"Joining forces","steps":[["","618a069666bc","predict","Something new: Aki and Ben have both played a 5. You play your 8. Which cards go down the drain?"],["","52d4271b2efc","watch","A group can attack too. Watch the 3s gang up on Aki''s 8."],["","6c6961cbaf2d","predict","You add a third 4 to the table. What is your 4 worth now?"],["","87f0acb9289d","do","Aki''s 11 is higher than anything in your hand. Flush it anyway."],["","4b463a16b011","do","Now the two 7s stand in your way. Flush them both."],["","1989f090fa79","predict","Emi plays the second 6. Which cards go down the drain?"]]},{"fact":"answered","n":-800,"who":"c6d14f4c93e855f7","tab":"58c68d65aa62","place":"lesson","edition":"lesson-03dd142051bd","text":"Aki''s 5, Ben''s 5 and Chie''s 3","right":false,"is_fresh":true,"explained_by":["cards-stand-alone"]}],"packed":"eJyVjs0KwjAQhN9lzy3kp2lNX0VE1mRjg7EpTcSD+O6uCN5EPe7MznyzvUFAV2EEh+sayUMDM4ztIEQD1yk/jd7LLnTOatoYEwb+qHhgY/CkUEohg0IWj3gmVkO6lInPcoopvXp9aUvF2beY8kzsxbLPCzGnrhe6N+8NK6Gb3huMtV83kOlDJxWS1YFF8rHGzGFIVEqeW6E9J5Uw8vCsLZUWGOVHpP4BabXpBy+U0s78gdw9ALbBaXA="}');
CREATE TABLE hand_in (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "hand_in" VALUES(1,1,'home.json','{"format": "fujiwidgets-progress", "version": 2, "name": "Zo\u00eb", "id": "b2a18d6ec5e3f045", "facts": [], "packed": "eJyVjssOgjAQRf9l1l1QoA3yAybGsPe1aGFqjaU00MYEw787ROPKjcs5d+aeOT3BqDZCDRZdwA4YeKg5g4cdCOpc8aqT2AosTFYKiqPSFNznRux3hy2B4FSLhEKaZ4cErqpfZ+PSZNe+1GscoZabiueyLAQDe/NxIs3CvnpPRx97/o/doRr9Wv9r278/OQ7nlGWoYbm8APDZRb8="}');
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "setting" VALUES('name','"7B"');
INSERT INTO "setting" VALUES('id','"906d2f41404242e2"');
INSERT INTO "setting" VALUES('tables','1');
INSERT INTO "setting" VALUES('table/0','{"version": "Ties flush", "seated": [1, null, null], "record": "{\"format\": \"fujiwidgets-game\", \"version\": 1, \"game\": \"flush\", \"options\": {\"players\": 3, \"deck\": \"gapped\", \"rules\": [\"ties_flush\"]}, \"seed\": 6730790692880463520, \"moves\": [\"15\"]}"}');
INSERT INTO "setting" VALUES('orders','{"assigned": ["flush/joining-forces"], "paused": false, "activity": "play", "number": 2, "address": "flush/joining-forces", "step": 2, "stage": "asking"}');
INSERT INTO "setting" VALUES('secret','"sample"');
CREATE TABLE student (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname TEXT NOT NULL,
    learner TEXT NOT NULL,
    has_seat INTEGER NOT NULL
);
INSERT INTO "student" VALUES(1,'Zoë','c6d14f4c93e855f7',1);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('student',1);
INSERT INTO "sqlite_sequence" VALUES('hand_in',1);
COMMIT;
