"""What the scripts share that build and run mutants of whole programs."""
