// Swaps between frames that Python drew at build time. They are fetched at the first touch.

async function fetchFrames(figure) {
  const response = await fetch(figure.dataset.frames);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

// Decoded before it is shown, so that the figure never flickers.
async function decode(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  return image;
}

// The frames are ordered like the digits of a number, with one digit for each control.
function chosenFrame(controls) {
  return controls.reduce((index, control) => {
    const slider = control.querySelector("[type=range]");
    const count = slider ? Number(slider.max) + 1 : control.elements.length;
    return index * count + Number((slider ?? control.querySelector(":checked")).value);
  }, 0);
}

for (const figure of document.querySelectorAll("figure.explorer")) {
  const controls = [...figure.querySelectorAll(".explorer-control")];
  const view = figure.querySelector(".explorer-view");
  const caption = figure.querySelector("figcaption > span");
  let frames;

  const load = () => {
    frames ??= fetchFrames(figure).catch(() => {
      frames = undefined;
    });
    return frames;
  };

  const show = async () => {
    const index = chosenFrame(controls);
    const frame = (await load())?.[index];
    if (!frame) {
      caption.textContent = "Fikk ikke hentet figuren. Sjekk nettforbindelsen, og prøv igjen.";
      return;
    }
    if (frame.svg) frame.image ??= decode(frame.svg);
    const image = await frame.image;
    if (index !== chosenFrame(controls)) return;
    if (image) view.firstElementChild.src = image.src;
    else view.innerHTML = frame.html;
    caption.innerHTML = frame.caption;
  };

  figure.addEventListener("focusin", load);
  figure.addEventListener("pointerdown", load);
  figure.addEventListener("input", ({ target }) => {
    if (target.type === "range") {
      const text = JSON.parse(target.dataset.texts)[target.value];
      target.setAttribute("aria-valuetext", text);
      target.previousElementSibling.textContent = text;
    }
    show();
  });
}
