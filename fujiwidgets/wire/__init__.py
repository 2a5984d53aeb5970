"""The types of all that Python sends to a page. `frontend/generate_wire.py` turns them into TypeScript.

The static site is shipped without these modules, so that they cost it nothing as it starts. So in code that
it runs, import them only under `TYPE_CHECKING`, and build their dictionaries as literals.

Each game types its scene in its own `display/wire.py`. What a page sends is typed by the `on_` methods that
receive it: see `screens/screen.py`.
"""
