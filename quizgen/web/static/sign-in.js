// Moves a personal link's code from the address into the form. Only a press of the button signs in.
function takeCode() {
  const code = location.hash.slice(1);
  if (code.length < 16) return;
  history.replaceState(null, "", location.pathname + location.search);
  document.querySelector("[name=code]").value = code;
  document.getElementById("how").textContent = "Your personal link has filled in your code.";
  document.getElementById("enter").focus();
}

takeCode();
addEventListener("hashchange", takeCode);
