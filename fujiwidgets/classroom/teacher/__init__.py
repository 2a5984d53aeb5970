"""What the teacher sees. `screen.py` takes the actions, and `tabs.py` builds what each tab shows."""
