"""Every method of Voila, Jupyter Server, jupyter_client, nbclient and nbconvert that we replace.

Code elsewhere subclasses these classes, and fills in only the hooks that they add.
`tests/hosting/test_overrides.py` lists each method, and fails when the one underneath changes.
"""

from fujiwidgets.hosting.overrides.file_types import correct_file_types

# On import, since a bare `voila` runs no code of ours but the classes that its settings name.
correct_file_types()
