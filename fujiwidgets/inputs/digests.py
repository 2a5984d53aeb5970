"""Short names for data. Learners' records hold them, so the same data must always give the same name."""

import hashlib
import json


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]
