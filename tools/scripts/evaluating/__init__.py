"""The studies that tools/scripts/evaluate runs."""
