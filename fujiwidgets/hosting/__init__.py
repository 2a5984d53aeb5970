"""The ways in which the course reaches a browser.

- `server.py` is `fujiwidgets serve`, which runs Voila with our `routes.py` and `settings.py`. `kernels.py`
  adapts Voila's kernels, `visits.py` limits what each visitor may use, and `messages.py` what they may say.
- `notebooks/` turns a notebook into a page.
- `classes/` is `serve --class`, which needs no kernels. Both servers use `listening.py`.
- `hub.py` starts the course on JupyterHub and Binder.
- `export.py` writes a static site, on which `in_browser.py` runs the course.
"""
