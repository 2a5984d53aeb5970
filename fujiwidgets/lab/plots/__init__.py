"""Plots as SVG panels. They need no script and no plotting library, so a saved notebook shows them."""
