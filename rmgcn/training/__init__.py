"""From check-ins to a trained `Recommender`. Only this package and the baselines import torch."""
