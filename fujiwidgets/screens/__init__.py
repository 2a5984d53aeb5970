"""One plain class a screen: a message in, a JSON view out. No widget library is needed here."""
