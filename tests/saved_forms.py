"""The ways in which editors and systems save the same text."""

import codecs

SAVED_FORMS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "blank rows": lambda text: ("\n\n" + text.replace("\n", "  \n\n")).encode(),
    "a title line": lambda text: f"Class 7B, week 2: Zoë's copy\n\n{text}".encode(),
    "pasted from a chat": lambda text: f"Here it is:\n```text\n{text}\n```\nEnjoy!".encode(),
    "a title and a byline": lambda text: f"Fives\nby Mme Zoë\n{text}".encode(),
    "a spreadsheet's tabs": lambda text: text.replace("\n", "\t\t\r\n").encode("utf-16"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
}
