// Draws a line from each name to the object that it names. Lines to one object meet.
const SVG = 'http://www.w3.org/2000/svg';
/** As in steps.css: the margin on the right holds this many lines side by side. */
const LANES = { count: 4, width: 6 };

/** `area` holds the tags that have `data-to`, and the boxes that have `data-id`. */
export function drawArrows(area: HTMLElement): void {
  area.querySelector('svg')?.remove();
  const svg = document.createElementNS(SVG, 'svg');
  svg.ariaHidden = 'true';
  const origin = area.getBoundingClientRect();
  const edgesOf = (node: Element): DOMRect => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return new DOMRect(x - origin.x, y - origin.y, width, height);
  };
  const column = edgesOf(area.querySelector('.objects')!);
  const lanes: Element[] = [];

  for (const tag of area.querySelectorAll<HTMLElement>('[data-to]')) {
    const target = area.querySelector<HTMLElement>(`[data-id="${tag.dataset.to}"]`);
    if (!target) continue;
    const [from, to] = [edgesOf(tag), edgesOf(target)];
    const start = `M${from.right} ${from.y + from.height / 2}`;
    let route: string;
    if (from.right < column.left) {
      // It arrives at the top corner, above the name of the field that the object is drawn in.
      const [leaves, y] = [edgesOf(tag.closest('.frame')!).right, to.top + 3];
      const middle = (leaves + column.left) / 2;
      const curve = `C${middle} ${from.y + from.height / 2} ${middle} ${y} ${column.left - 6} ${y}`;
      route = `${start} H${leaves} ${curve} H${to.left} m-6 -4 l6 4 l-6 4`;
    } else {
      if (!lanes.includes(target)) lanes.push(target);
      const x = column.right + LANES.width * (1.5 + (lanes.indexOf(target) % LANES.count));
      route = `${start} H${x} V${to.top + 11} H${to.right} m6 -4 l-6 4 l6 4`;
    }
    const path = document.createElementNS(SVG, 'path');
    path.setAttribute('d', route);
    path.dataset.color = target.dataset.color;
    svg.append(path);
  }
  area.append(svg);
}
