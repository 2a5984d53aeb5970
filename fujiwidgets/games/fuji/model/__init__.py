"""The data of Fuji: skills, cards and injuries (`gear.py`), the map, moves, the state and a seat's view."""
