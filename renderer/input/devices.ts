import { signal } from '@preact/signals';
import type { Activity, Devices } from '../app/machine';
import { heldControls } from './layers';

export const interruptions = signal(0);

export const devices: Devices = {
  activity: signal<Activity>('none'),
  interruptions,
  held: () => [...heldControls.values()].map(({ press }) => press),
};
