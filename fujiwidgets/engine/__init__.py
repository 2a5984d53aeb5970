"""What every game runs on: `Game`, its history, events, views, chance, records and rule hooks."""
