"""The fold and the rules it asks. mypyc compiles this package where a compiler is at hand."""
