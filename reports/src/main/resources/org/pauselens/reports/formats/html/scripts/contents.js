// Of many runs, the list of contents shows the sections of the one in sight.

export function startContents() {
  const observer = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        document.querySelector(`nav a[href="#${target.id}"]`).parentElement.classList.toggle("current", isIntersecting);
      }
    },
    { rootMargin: "-20% 0px -79% 0px" },
  );
  document.querySelectorAll("article:not(.outline)").forEach((article) => observer.observe(article));
}
