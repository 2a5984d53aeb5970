PRAGMA application_id = 1179994697;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE device (
    key_hash TEXT PRIMARY KEY,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE
);
INSERT INTO "device" VALUES('af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',2);
CREATE TABLE entry (
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (student, key)
);
INSERT INTO "entry" VALUES(2,'facts/81a19c8a6540','{"version":3,"facts":[],"packed":"eJylkMEOgjAQRH+F7JkDYlXCP3gz8UA4bMsCDaUgBQ0x/Lvb6sF49bbzZjK72eIJNaoZcqjI6cZSBTFYyHcxPNqBcZKKkyIhq+OeDslRsD2jZENON7ximjFosCcmtVlcy7KjlZXKMiVqUnKfSIbvesifv+nhEah90/MafZJhjyHvjQZXmhzbIjSpjscGxzFc26KtWMMWw7QY4lhR+lnf0Xw1X1qKFregicIB/9Zjg9o6/7hQykHUvfdicDNO3mAmh9n3Ot2PvGvbyhdFM3Fp"}');
INSERT INTO "entry" VALUES(2,'place','{"version":2,"address":"lab/flush?design=c88c4fecb30b"}');
INSERT INTO "entry" VALUES(2,'facts/065490fd826f','{"version":3,"facts":[],"packed":"eJylkL1uhDAQhF8FbU2BOOcO8Q7pIqU4XbE2C1iYn2DICSHePWNzRZQ2nfeb2dmR7zvVbBYqqRJvm0EqSmmgMk/p2Y7AWa5uRpSurhd5y64K8sIagp6/+JPzAqDhXkBqt/oWYycbJlMURtVi9CXTgGc8lftf9/iMdDjp+5a8nPGOk6BNjjeZPWQVk0yHZ8PTFNu2PFSY6UhpXp3Adt9RXhAbN2ExPMOiEHli39mJjkfYsN/sft3/aCVZ/couiTX/UyLEc8N28OF7YyiMbPugpeQXnoMApscl5HrbT7h1HI8f7Cl9WA=="}');
INSERT INTO "entry" VALUES(2,'facts/593bcf1af970','{"version":3,"facts":[],"packed":"eJylkLFuhDAQRH8FbU2BgFwQ/5AuUorTFWuzgIUBB0NOCPHvGZsUUdp03jezsyPfD2pZr1RTI950kzSU0kR1kdKzn4GzvHzVUqrmVshLdishr6wgqOWTPzivADoeBaS1m+8xDrJj0lWly1a0KjIFeMVTffx1z89Ip4u+7cmPM96xEjRneZfFQy5jkh7w7Ni52LbnqcFMZ0rLZgW2+4Hygti4CYvmBZYckRf2g3F0PsKG+WL76/57L8nmN7ZJrPmfEiGeOzaTD98bQ2FkMwYtJb/yEgQwNa8h15vR4dZ5Pr4B7FN9Vw=="}');
INSERT INTO "entry" VALUES(2,'facts/c14e0933ad54','{"version":3,"facts":[],"packed":"eJylkMFugzAQRH8l2jMHRNwE8R2VeohyWJsFLIyhGIoixL93bC5Rr71538zOjvzYqWGzUEW1BNt6qSkjT5XKaOtG4LxQdyNK17erfOQ3BXlhDUHP3/zFRQnQ8iAgjVtDh7GXFyZTlkY1YvQ114BnPFX7X/e4JepP+rmN4TzhJOLJ8UvmAEWlENPj2fI0paId+xozHRnNqxPYHjt6CxLTJiyGZ1gKRJ449Hai4xk37A+799OdXNawsrukhv8pEeO5ZetD/NkUCiPbIWoZhYXnKIDpcYm5wQ4Tbh3H8xdfB3ul"}');
INSERT INTO "entry" VALUES(2,'submitted-design','{"version":2,"design":{"game":"flush","own":{"name":"Twos","table":{"players":"4","deck":"gapped","hand":""},"rules":[{"when":"play","card":2,"then":"skip"}]},"rival":{"name":"The usual game","table":{"players":"4","deck":"gapped","hand":""},"rules":[]},"against":"usual","aim":[],"start":"","bots":"simple"},"findings":null}');
INSERT INTO "entry" VALUES(2,'sent-practice','{"version":2,"misconception":"flush/cards-stand-alone","seed":376174854,"results":[]}');
INSERT INTO "entry" VALUES(2,'facts/278231e1e967','{"version":5,"facts":[{"fact":"edition","n":5,"who":"0247ce4bd63e5064","tab":"brqaWa28","key":"76108450460a","address":"class/question","title":"A question for the class","steps":[["","3fbe75ef9cfd","choice","Is it fair?"]]}],"packed":""}');
INSERT INTO "entry" VALUES(2,'facts/72336c132626','{"version":2,"facts":[{"fact":"answered","n":6,"who":"0247ce4bd63e5064","tab":"brqaWa28","place":"room","game":"flush","edition":"76108450460a","series":2,"given":"Yes","text":"Yes","right":false,"is_fresh":true}],"packed":""}');
CREATE TABLE hand_in (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student INTEGER NOT NULL REFERENCES student ON DELETE CASCADE,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "setting" VALUES('name','"7B"');
INSERT INTO "setting" VALUES('id','"f8a70b205471cecf"');
INSERT INTO "setting" VALUES('secret','"sample"');
INSERT INTO "setting" VALUES('numbers','{"1": 1, "2": 2}');
INSERT INTO "setting" VALUES('seats','12');
INSERT INTO "setting" VALUES('closed','true');
INSERT INTO "setting" VALUES('orders','{"assigned": [], "paused": false, "activity": "ask", "number": 2, "lesson": {"fact": "edition", "key": "76108450460a", "address": "class/question", "title": "A question for the class", "steps": [["", "3fbe75ef9cfd", "choice", "Is it fair?"]]}, "step": 0, "stage": "asking"}');
INSERT INTO "setting" VALUES('teaching','{"question": {"kind": "choice", "choices": ["Yes", "No"], "say": "Is it fair?", "answer": "No", "feedback": {"Yes": "Count again."}}, "sent_to": [], "projection": "stage", "hides_names": true, "plan": "shipped/3-design-a-rule.toml", "plan_at": 2, "begun": [2, 1]}');
CREATE TABLE student (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    nickname TEXT NOT NULL,
    learner TEXT NOT NULL,
    has_seat INTEGER NOT NULL
);
INSERT INTO "student" VALUES(2,'Sam','0247ce4bd63e5064',1);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('student',2);
COMMIT;
