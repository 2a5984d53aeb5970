"""Messages about a learner's record, nickname and progress file."""

UNREADABLE = (
    "Some saved progress ({key}) could not be read. It has been set aside, and that part starts afresh."
)
FROM_A_LATER_VERSION = (
    "Some of your progress was saved by a later fujiwidgets. It is still there, but cannot be shown here."
)
CHANGED = "It has been changed, and cannot be read. Save the file again."
TOO_MANY_FACTS = "That would be over the limit of {limit:,} facts in one learner's record."
BAD_NICKNAME = "A nickname cannot hold invisible or control characters."
TOO_LARGE_TO_SAVE = "Your answers to lessons are over the limit of {limit:,} bytes for one file."
NOT_A_PATH = "save must be a file's name, such as 'answers.json', not {given}."
NOT_SAVED = (
    "Your answers are not being saved to {file}: {cause} "
    "They are still here, and are saved with your next answer once that is put right."
)
REPLACED = "{file} has been deleted or replaced since this cell was run. Run the cell again to go on."
