// Measures contrast as WCAG 2 defines it.

/**
 * This function runs in the page, so it may use nothing else from this file.
 * @param {Element[]} elements
 * @returns {number[]} The contrast of each element's text against all that is painted behind it.
 */
export function contrastsOf(elements) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);

  function luminanceOf(layers) {
    for (const colour of layers) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  function backgroundsOf(element) {
    if (!element) return ["white"];
    return [...backgroundsOf(element.parentElement), getComputedStyle(element).backgroundColor];
  }

  return elements.map((element) => {
    const backgrounds = backgroundsOf(element);
    const behind = luminanceOf(backgrounds);
    const text = luminanceOf([...backgrounds, getComputedStyle(element).color]);
    return (Math.max(text, behind) + 0.05) / (Math.min(text, behind) + 0.05);
  });
}
