import { contextBridge, ipcRenderer } from 'electron';
import { type Messages, REQUEST_NAMES } from '../shared/bridge';

function subscription<Name extends keyof Messages>(name: Name): (listen: (message: Messages[Name]) => void) => void {
  return (listen) => {
    ipcRenderer.on(name, (_event, message: Messages[Name]) => listen(message));
  };
}

contextBridge.exposeInMainWorld('fangkuai', {
  ...Object.fromEntries(REQUEST_NAMES.map((name) => [name, (argument: unknown) => ipcRenderer.invoke(name, argument)])),
  onNotice: subscription('notice'),
  onOpenReplay: subscription('openReplay'),
  onAway: subscription('away'),
  onChanged: subscription('changed'),
  onClosing: subscription('closing'),
  onCloseWouldLose: subscription('closeWouldLose'),
});
