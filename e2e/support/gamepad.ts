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
        const seen = structuredClone(window.pads);
        // A tap lasts one look, so that a slow machine cannot turn it into a held button.
        for (const button of window.pads.flatMap((pad) => pad?.buttons ?? [])) button.pressed &&= !button.isTap;
        return seen;
      };
      dispatchEvent(new Event('gamepadconnected'));
    },
    { index, mapping, buttons, axes },
  );
  /** Changes the pad, and waits until the game has looked at it. */
  const set = async (pressed, moved = {}, isTap = false) => {
    const before = await page.evaluate(
      ([port, down, values, isTap]) => {
        for (const [number, button] of window.pads[port].buttons.entries())
          Object.assign(button, { pressed: down.includes(number), isTap });
        Object.assign(window.pads[port].axes, values);
        return window.polls;
      },
      [index, pressed, moved, isTap],
    );
    await page.waitForFunction((polls) => window.polls > polls, before, { polling: 5 });
  };
  return {
    set,
    async tap(...numbers) {
      for (const number of numbers) {
        await set([number], {}, true);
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
