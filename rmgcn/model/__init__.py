"""The model: two graphs, their convolution, the geographical factor and the other parts."""
