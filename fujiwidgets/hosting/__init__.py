"""The ways in which the course reaches a browser.

- `server.py` is `fujiwidgets serve`, which runs Voila with our `routes.py` and `settings.py`. `visits.py`
  says who gets a kernel and what they may use, and `messages.py` what they may say.
- `overrides/` has every method of Voila and Jupyter that we replace. `voila.json` names some in `kernels.py`.
- `notebooks/` turns a notebook into a page.
- `classes/` is `serve --class`, which needs no kernels. Both servers use `listening.py`.
- `hub.py` starts the course on JupyterHub and Binder.
- `export.py` writes a static site, on which `in_browser.py` runs the course. `site/` has its page.
"""
