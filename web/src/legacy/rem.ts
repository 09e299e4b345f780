/** Keeps `--rem` at the page's font size, in px. The legacy build's styles use it for `rem`. */

const page = document.documentElement;
const measure = () => page.style.setProperty("--rem", getComputedStyle(page).fontSize);

new MutationObserver(measure).observe(page, { attributeFilter: ["class"] });
addEventListener("resize", measure);
