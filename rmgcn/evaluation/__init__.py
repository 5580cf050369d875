"""Measuring RMGCN and its baselines on the later visits of real people."""
