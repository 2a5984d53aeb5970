"""A file that a page has sent, as its name and its bytes in Base64."""

import base64

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import decode
from fujiwidgets.screens import wording


def name_of_file(name: str) -> str:
    return values.text(name, "The file's name", 300)


def text_of_file(data: str) -> str:
    try:
        content = base64.b64decode(data, validate=True)
    except ValueError:
        raise InputError(wording.UPLOAD_CUT_SHORT) from None
    return decode(content)
