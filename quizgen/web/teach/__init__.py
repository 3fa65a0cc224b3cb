"""The pages for instructors and markers."""
