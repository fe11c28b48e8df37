appId: fangkuai
productName: Fangkuai
copyright: The Fangkuai developers
directories:
  output: release
  buildResources: assets/icons

# Everything the game imports is bundled into out/.
files:
  - out/{main,preload,renderer}/**
  - "!node_modules/**"
# Ordinary files beside the archive, so that a player can replace them.
extraResources:
  - from: assets/images
    to: assets/images
  - from: LICENSE
    to: LICENSE.fangkuai.txt
npmRebuild: false
publish: null
electronLanguages: [en-US, zh-CN]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: fangkuai
    name: Fangkuai replay
    mimeType: application/x-fangkuai-replay
    role: Viewer

win:
  target: [nsis, zip]
  artifactName: Fangkuai-${version}-windows-${arch}.${ext}
  icon: assets/icons/256x256.png
nsis:
  oneClick: true
  perMachine: false
  createStartMenuShortcut: true
  createDesktopShortcut: false
  deleteAppDataOnUninstall: false
  include: tools/package/installer.nsh
  installerLanguages: [en_US, zh_CN]
  artifactName: Fangkuai-Setup-${version}.${ext}

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  artifactName: Fangkuai-${version}-${arch}.${ext}
  icon: assets/icons/1024x1024.png
  category: public.app-category.puzzle-games
  electronLanguages: [en, zh_CN]

# tools/package/deb.ts makes the .deb, and archive.ts the archive, from this folder.
linux:
  target: dir
  executableName: fangkuai
  category: Game
  icon: assets/icons
