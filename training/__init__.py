"""The programs that make the robots' weights. Run each from the repository, as `python -m training.NAME`.

They need `autograd`, which comes with the `dev` extra. It differentiates plain numpy arithmetic, so each
network is written once, in the game that uses it, and a program here adds only its examples and its loss.
"""
