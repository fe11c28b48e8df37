; electron-builder keeps a copy of the installer for an auto-updater, which the game does not have.
!macro customInstall
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\fangkuai-updater"
!macroend
