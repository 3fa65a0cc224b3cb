"""Individual regression problem sets, marked as a good tutor marks them."""
