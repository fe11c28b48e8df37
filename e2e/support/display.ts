import { startDisplay } from '../../tools/virtual-display';

export default async function setUpDisplay() {
  if (process.platform !== 'linux') return undefined;
  const display = await startDisplay(process.env.SCREEN);
  process.env.DISPLAY = display.name;
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  return display.stop;
}
