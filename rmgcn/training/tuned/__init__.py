"""The `tuned` preset: questions made from the check-ins, and the network that learns from them."""
