"""Opening quizgen from a learning platform, and the pages that set this up."""
