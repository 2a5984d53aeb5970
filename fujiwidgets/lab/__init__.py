"""The lab: simulations, comparisons, sweeps and tournaments."""
