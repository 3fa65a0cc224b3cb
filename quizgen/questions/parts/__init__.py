"""The kinds of part. A new kind is a maker here, a setting in `specs`, and a rule in `grading`."""
