// Carries the instructor's choice back to the platform.
document.getElementById("choice").submit();
