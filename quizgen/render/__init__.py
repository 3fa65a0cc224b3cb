"""Show a question's blocks as HTML or as terminal text."""
