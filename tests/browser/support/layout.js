// Finds what is wrong with the layout of the page as it stands.

/** Runs in the page. `leastTarget` is the size, in CSS pixels, below which a control is too small to press. */
export function layoutFaults(leastTarget) {
  const faults = [];
  const report = (fault, element) => faults.push(`${fault}: ${element.outerHTML.slice(0, 140)}`);
  const isShown = (element) => element.checkVisibility({ opacityProperty: true }) && !element.closest(".visually-hidden, formula-editor") && element.getBoundingClientRect().width > 1;
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("The page scrolls sideways");

  for (const element of [...document.querySelectorAll("#app *:not(svg *, option)")].filter(isShown)) {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const overflows = element.scrollWidth > element.clientWidth + 1;
    // A long name may end in an ellipsis, and a long text can be scrolled in its box. A number must be whole.
    const mayBeCut = element.matches("input, select, textarea") ? element.inputMode !== "decimal" : style.textOverflow === "ellipsis";
    if (overflows && style.overflowX !== "visible" && !mayBeCut) report("Cut off, or scrolls sideways", element);
    if (hasText && (box.left < -1 || box.right > width + 1)) report("Off the screen", element);
    if (hasText && parseFloat(style.fontSize) < 12) report("Small text", element);

    // A tick box is pressed through its label, and a link inside a sentence is as high as its line.
    if (!element.matches("button, input, select, summary, a") || element.matches(":is(p, li) > .link, p a")) continue;
    const target = (element.matches("[type=checkbox], [type=file]") && element.closest("label")?.getBoundingClientRect()) || box;
    if (Math.min(target.width, target.height) < leastTarget - 0.6) report(`Only ${Math.round(target.width)} × ${Math.round(target.height)} px`, element);
  }
  return [...new Set(faults)].slice(0, 8);
}
