"""One plain class for each screen: it takes actions and gives a view. No widget library is needed here.

`screen.py` is the base class, `session.py` talks to a page, and `routes.py` reads addresses. The views'
types are in `fujiwidgets.wire`, and the components that draw them in the same folders of `frontend/screens/`.
"""
