"""A file that a page has sent."""

import base64
import binascii

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import decode
from fujiwidgets.inputs.values import Json


def name_of_file(message: Json) -> str:
    return values.text(message.get("name"), "The file's name", 300)


def text_of_file(message: Json) -> str:
    try:
        return decode(base64.b64decode(str(message.get("data")), validate=True))
    except InputError:
        raise
    except (binascii.Error, ValueError):
        raise InputError("The file did not arrive whole. Open it again.") from None
