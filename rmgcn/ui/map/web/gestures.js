// Telling a click on a map from a drag. deck.gl handles the drags.

const CLICK_SLACK_PX = 5;

/** Each handler gets a pixel and the event. A click on a marker is the marker's own business. */
export function listen(surface, { onClick, onInspect, onHover, onLeave }) {
  let pressed = null;
  const on = (name, listener) => surface.addEventListener(name, listener);
  const onGround = ({ target }) => !target.closest(".marker");

  function pixel({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  on("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 && onGround(event) ? pixel(event) : null;
  });
  on("pointermove", (event) => {
    const [x, y] = pixel(event);
    if (pressed && Math.hypot(x - pressed[0], y - pressed[1]) > CLICK_SLACK_PX) pressed = null;
    if (!event.buttons) onHover([x, y], event);
  });
  on("pointerup", (event) => {
    if (pressed) onClick(pixel(event), event);
    pressed = null;
  });
  on("pointerleave", onLeave);
  on("contextmenu", (event) => {
    event.preventDefault();
    pressed = null;
    if (onGround(event)) onInspect(pixel(event), event);
  });
  on("keydown", (event) => {
    const middle = [surface.clientWidth / 2, surface.clientHeight / 2];
    if (event.key === "Enter" && onGround(event)) onClick(middle, event);
  });
}
