// Shows the explanation of the chosen option. All of them are in the page already.

for (const quiz of document.querySelectorAll("fieldset.quiz")) {
  const feedback = quiz.querySelector(".quiz-feedback");
  const explanations = quiz.querySelectorAll("dd");

  const answer = () => {
    const chosen = quiz.querySelector("input:checked");
    if (!chosen) {
      feedback.textContent = "Velg et svar først.";
      return;
    }
    const explanation = explanations[chosen.value].cloneNode(true);
    quiz.dataset.state = explanation.dataset.right === "true" ? "passed" : "failed";
    feedback.replaceChildren(...explanation.childNodes);
  };

  quiz.querySelector(":scope > button").addEventListener("click", answer);
  quiz.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.type === "radio") answer();
  });
  quiz.addEventListener("change", () => {
    delete quiz.dataset.state;
    feedback.replaceChildren();
  });
}
