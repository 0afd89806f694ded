/**
 * Runs in the page. Lists the words that are broken across lines, and the text that is cut off or
 * printed over other text. Drawings, and what is hidden or scrolled out of sight, are left out.
 */
export function faultsOfText() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const LEFT_OUT = "svg, code, textarea, [aria-hidden=true], [inert], .visually-hidden, .icon-button, .face";
  const faults = new Set();
  const lines = [];

  const boxesOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((box) => box.width > 1);
  };
  // A line's box is taller than its letters.
  const ink = ({ left, right, top, bottom, height }) => ({ left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4 });
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const area = ({ left, right, top, bottom }) => Math.max(0, right - left) * Math.max(0, bottom - top);

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [element, text] = [node.parentElement, node.data.trim().slice(0, 40)];
    if (!text || element.closest(LEFT_OUT) || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;

    for (const word of node.data.matchAll(/\b[A-Za-z]{2,12}\b/g)) {
      if (boxesOf(node, word.index, word.index + word[0].length).length > 1) faults.add(`broken: ${word[0]}`);
    }
    for (let box of boxesOf(node).map(ink)) {
      for (let around = element; around !== root.parentElement && area(box) > 0; around = around.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(around);
        if (overflowX === "visible" && overflowY === "visible") continue;
        const seen = common(box, around.getBoundingClientRect());
        if (!/auto|scroll/.test(overflowX + overflowY) && area(seen) < area(box) * 0.97) faults.add(`clipped: ${text}`);
        box = seen;
      }
      // A sheet's footer and a hint's conclusion are opaque, and the rest scrolls under them.
      if (area(box) > 0) lines.push({ node, text, box, layer: element.closest(".sheet-footer, .conclusion") });
    }
  }

  for (const [place, one] of lines.entries()) {
    for (const other of lines.slice(place + 1)) {
      if (one.node !== other.node && one.layer === other.layer && area(common(one.box, other.box)) > 0) faults.add(`overlap: ${one.text} / ${other.text}`);
    }
  }
  return [...faults];
}
