/** A stand-in for the one piece of hardware that a test machine lacks. */
export async function plugInPad(page, { index = 0, mapping = 'standard', buttons = 17, axes = [0, 0, 0, 0] } = {}) {
  await page.evaluate(
    (shape) => {
      window.pads ??= [null, null, null, null];
      window.pads[shape.index] = {
        ...shape,
        connected: true,
        buttons: Array.from({ length: shape.buttons }, () => ({ pressed: false })),
      };
      window.polls = 0;
      navigator.getGamepads = () => {
        window.polls++;
        return window.pads;
      };
      dispatchEvent(new Event('gamepadconnected'));
    },
    { index, mapping, buttons, axes },
  );
  /** Changes the pad, and waits until the game has looked at it. */
  const set = async (pressed, moved = {}) => {
    const before = await page.evaluate(
      ([port, down, values]) => {
        for (const [number, button] of window.pads[port].buttons.entries()) button.pressed = down.includes(number);
        Object.assign(window.pads[port].axes, values);
        return window.polls;
      },
      [index, pressed, moved],
    );
    await page.waitForFunction((polls) => window.polls > polls, before, { polling: 5 });
  };
  return {
    set,
    async tap(...numbers) {
      for (const number of numbers) {
        await set([number]);
        await set([]);
      }
    },
    unplug: () =>
      page.evaluate((port) => {
        window.pads[port] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, index),
  };
}

export const PAD = { a: 0, b: 1, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
