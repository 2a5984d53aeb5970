"""What the classroom says."""

NO_CLASS = "There is no class {name} in {folder}. {others}"
OTHER_CLASSES = "It has: {names}."
NO_CLASSES = "If you gave serve a --data folder, give the same one here."
DAMAGED = (
    "{path} is damaged, or is not a class file ({cause}). It has been left as it is. "
    "Put a backup in its place, or move it away to start the class afresh."
)
TOO_NEW = "{path} was written by a later fujiwidgets. Upgrade fujiwidgets to open it."
IN_USE = "The class {name} is being served already. Stop that server first."
CANNOT_WRITE = "Cannot write to {path}: {cause}."
DISK_FULL = "the disk of the teacher's computer is full"
NOT_SAVED = "That was not saved: {cause}. What was saved before is safe."
WILL_RETRY = "{problem} Tell your teacher. It will be saved as soon as it can be."
WAITING_TO_SAVE = "{problem} Make room, and do not stop the server: the class's work is held until then."
UPGRADED = "The class's file has been brought up to date. The old one is kept as {path}."
RESCUED = (
    "{problem}\nSo the latest work is not in the class's file. Everybody's is in {folder}: "
    "make room, start the class again, and add those files on the Homework tab."
)
LOST = (
    "{problem}\nThere was no room anywhere else either. Copy this report of the class's answers:\n\n{report}"
)

ON_LOOPBACK = (
    "Only this computer can reach the class. Let the students in from Invite, or add --ip 0.0.0.0.\n"
)
EXPOSES = (
    "Once it is open to a network, anybody there can take a free seat, and can read the traffic, which\n"
    "is not encrypted. They cannot run code or reach your files. Keep the teacher's address to yourself."
)

BAD_PREFERENCES = (
    "{path} cannot be used. Delete it to get a new teacher's address; your classes are not in it"
)
CLASS_EXISTS = "You have a class {name} already."
NO_SUCH_CLASS = "That class is no longer here."
NO_OPEN_CLASS = "Open a class on your own screen."
NOT_OPEN = "This class cannot be opened just now. Tell your teacher."
ONE_CLASS_ONLY = "This address opens one class. For all of them, start fujiwidgets with --teach."
UNREADABLE_CLASS = "{file} cannot be read as a class. It has been left as it is."
NO_SUCH_ADDRESS = "This computer no longer has that address."
CANNOT_LISTEN = "Students cannot be let in at {address}: {cause}."
BAD_SITE = "Type the address of the site as a browser shows it, such as https://school.example/games/."

CLOSED = "This class takes nobody new just now. Ask your teacher to let you in."
FULL = "This class is full. Ask your teacher to make room."
BAD_CODE = "That code does not work. Ask your teacher for a new one."
MOVED = "You have signed out or moved to another device, or your teacher has taken you off the list."
SIGNED_IN_ELSEWHERE = "This device is now signed in as {name}. If that is not you, press “Not you?”."
NOT_THE_TEACHER = "This page needs the teacher's address, as the server printed it."
NO_STUDENT = "That student is no longer in the class."
DELETED = "This class has been deleted."

PAUSED = "Your teacher has paused the class."
PACED = "Your teacher will move the class on."
ANSWER_SENT = "Your answer is in: {answer}. Look up to see what happens."
NOT_A_QUESTION = "Only a step with one answer can be put to the room: a prediction, a choice or a number."
TYPED_QUESTION = "A question for the class"
QUESTION_FIELDS = {
    "say": "Your question",
    "choices": "A choice",
    "answer": "The right number",
    "within": "How far off it may be",
    "feedback": "A likely wrong number",
}
OTHER_ANSWERS = "Other answers"
NO_QUESTION = "No question is being asked."
NOBODY_HERE = "Nobody is here to deal in."
NOBODY_WAITING = "Nobody is waiting for a seat."
TOO_FEW_HERE = (
    "Each of the {versions} sets of rules needs a table with a student at it, and only {here} can be seated. "
    "Choose fewer, or wait for more students."
)
ENDLESS_COMPARISON = (
    "A match with no end has no result to compare. Give both sets of rules a number of deals."
)
SAME_VERSIONS = "The two sets of rules are the same. Change one, so that there is something to compare."
NO_SEAT = "Every seat is taken. Your teacher can see that you are waiting."
NO_PRACTICE = "There is no practice to begin now."
NO_DESIGN = "Open a design first."
NO_DESIGNS = "No design has been submitted and chosen yet."
ONE_GAME = "Those designs are for different games. Choose designs for one game."
NOBODY_CHOSEN = "Choose at least one student."
NOT_AT_THIS_TABLE = "That cannot be done at a shared table."
CLASS_GAME = "Class game"
BOT = "a bot"
STOOD_IN = "{name} (a bot stands in)"
MOVES, WINS = "moves", "wins"
USUAL_RULES = "The usual rules"
AS_IF = "As if {supposition}."

TOO_MANY_FILES = "A class takes files from {limit} learners at most."
TOO_MANY_AT_ONCE = "At most {limit} files can wait at once. Add these first."
TOO_LARGE = "It is over 1 MB, which is too large to be a progress file."
NO_HAND_IN = "That file is no longer here."
MERGE_WITH_ANOTHER = "Choose another student to merge with."
A_CLASSMATES_FILE = "That is the file of somebody else in this class, so it was left out."
HANDED_IN = "Handed in a file"
NO_NAME = "No name"
FRONT_PAGE = "Front page"
CHALLENGES_SOLVED = ", with {count} of {all} challenges solved"
AT_TABLE = "At table {number}"
IN_PRACTICE = "Practice"
EARLIER_CHOICE = "{choice} (before your edit)"
FEW_RIGHT = "{right} of {answers} right"
WITHOUT_A_SEAT = "No seat at a table"
FEW_LATELY = "{right} of the last {answers} steps right"
STUCK = "Stuck: {why}"
STUCK_TRIES = "{count} tries"
STUCK_HINTS = "all hints used"
STUCK_TIME = "{minutes} minutes here"

YES, NO = "yes", "no"
SUMMARY = "Class {name}"
STUDENTS = ("Student", "Lessons finished", "Right at the first try", "Hints", "Misconceptions shown")
MISCONCEPTIONS = ("What they believe", "The rule", "Students")
REFLECTIONS = ("Student", "Reflection", "Earlier versions")
OF = "{part} of {whole}"

NO_SUCH_PLAN = "That plan is no longer here."
TABLES_OF = "{game}, at tables of {players}"
NO_PLAN = "No plan is being run."
NO_SUCH_STEP = "{lesson} has no such step now. Change this stage, or go on to the next."
PLAN_COPY = "{title} (my copy)"
PLAN_CHANGED = "The plan's file was changed meanwhile, so it was left as it is. Yours is saved beside it."
OUR_PLAN = "That plan comes with fujiwidgets. Copy it to change it."

RULE_CARD = "{game}: the rules"
WORKSHEET = "Worksheet: {topic}"
NAME_LINE = "Sheet {seed}. Name:"
ANSWER_LINE = "Answer:"
KEY = "Answer key (sheet {seed})"
IF_THEY_SAY = "A learner who says “{answer}” is playing as if {supposition}."
NO_POSITIONS = "{topic} has no wrong rule to make positions from. Choose a game, or a lesson about its rules."
