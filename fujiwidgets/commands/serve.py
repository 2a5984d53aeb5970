"""`fujiwidgets serve`: serve the course, or a class."""

import argparse

from fujiwidgets.classroom.storage.class_files import default_folder
from fujiwidgets.commands.shared import name_broken_lessons
from fujiwidgets.hosting import settings
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import whole

_MOST_SEATS = 200


def run(arguments: argparse.Namespace) -> int:
    port = whole(arguments.port, "The port", 0, 65535)
    name_broken_lessons(arguments.folder)
    # The servers are imported here, since they take a second to load and `check` needs neither.
    if arguments.name is not None:
        if _host_settings(arguments) != settings.HostSettings():
            raise InputError("--public-url, --embed-in, --visitors and --idle-minutes are not for a class.")
        from fujiwidgets.hosting.class_server import serve_class

        seats = whole(arguments.seats or 30, "The number of seats", 1, _MOST_SEATS)
        where = arguments.data or default_folder(), arguments.folder, arguments.ip, port
        serve_class(arguments.name, seats, *where, open_browser=not arguments.no_browser)
        return 0
    if arguments.seats or arguments.data:
        raise InputError("--seats and --data are for a class. Add --class and its name.")
    from fujiwidgets.hosting.server import serve

    serve(arguments.folder, arguments.ip, port, not arguments.no_browser, _host_settings(arguments))
    return 0


def _host_settings(arguments: argparse.Namespace) -> settings.HostSettings:
    origin, prefix = settings.read_public_url(arguments.public_url) if arguments.public_url else ("", "/")
    return settings.HostSettings(
        origin,
        prefix,
        tuple(map(settings.read_embedder, arguments.embed_in or ())),
        whole(arguments.visitors or settings.VISITORS, "The number of visitors", 1, _MOST_SEATS),
        settings.read_idle_seconds(arguments.idle_minutes or str(settings.IDLE_MINUTES)),
    )
