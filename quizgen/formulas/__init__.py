"""The formula graph: quantities, routes, mistakes, safe expressions and the ranges to accept."""
