"""The server of `serve --teach` and `serve --class`.

`server.py` starts it and runs its timers, `handlers.py` has its routes, and `sockets.py` its connections.
`network.py` knows where students can reach it, and `worker_pool.py` does its heavy work.
"""
