// Shows the marks once they are ready. The scatter keeps a class from asking all at once.
const { answers } = document.getElementById("attempt").dataset;

for (let wait = 4000; ; wait = Math.min(wait * 1.5, 30_000)) {
  await new Promise((resolve) => setTimeout(resolve, wait * (0.5 + Math.random())));
  const state = await fetch(answers, { headers: { Accept: "application/json" } }).then((reply) => reply.json()).catch(() => null);
  if (state?.marked) break;
}
location.reload();
