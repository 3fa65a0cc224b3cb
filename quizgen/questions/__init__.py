"""Load templates and quizzes; turn a template and a seed into a frozen question."""
