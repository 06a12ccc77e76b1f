"""Search by what products look like. Optional: only `towers` imports PyTorch."""
