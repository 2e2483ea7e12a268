"""The studies that tools/studies/evaluate runs."""
