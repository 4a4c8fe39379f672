"""The fold and the rules it asks. mypyc compiles this package where it can.

On hot paths `items[i] = items[i] + 1` is meant: mypyc compiles `+=` on an item to a slow call.
"""
