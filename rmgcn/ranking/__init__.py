"""From the parts of the score to lists: for one request, a whole slider, or a file of them."""
