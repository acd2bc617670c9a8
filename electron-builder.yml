appId: app.caterbook.CaterBook
directories:
  output: release
icon: assets/icons/icon.png
artifactName: ${productName}-${version}-${arch}.${ext}

# Only what the app loads: every library but SQLite is already in the bundles.
files:
  - dist
  - assets
  - LICENSE
  - '!dist/{cli,cli-main}.js'
  - '!dist/*.bytecode'
  - '!**/node_modules/node-addon-api'
  - '!**/node_modules/@photostructure/sqlite/{src,scripts}'
  - '!**/node_modules/@photostructure/sqlite/prebuilds/!(*-${arch})'
  - '!**/*.{map,musl.node}'

# The engine's thread reads these as plain files. The main script, the preload script and the
# window stay in the archive, whose integrity Electron checks.
asarUnpack:
  - dist/{worker,filing-worker,pdf-worker,part-*}.js
  - dist/package.json
  - assets/**
  - '**/node_modules/**'

# SQLite comes built for every system, against the stable Node-API.
npmRebuild: false
electronLanguages: [en, en-US, en-GB]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

# CaterBook becomes the default for XBEL alone. HTML files stay the browser's.
fileAssociations:
  - ext: xbel
    name: XBEL bookmarks
    mimeType: application/x-xbel
    role: Viewer

win:
  target: nsis

mac:
  category: public.app-category.productivity
  target:
    - target: dmg
      arch: [x64, arm64]
  # Apple silicon runs no unsigned code, so without a certificate the app is signed ad hoc.
  identity: '-'
  hardenedRuntime: false
  fileAssociations:
    - ext: [html, htm, webloc]
      name: Bookmarks
      role: Viewer
      rank: Alternate

linux:
  target: [AppImage, deb]
  category: Network
  maintainer: The CaterBook maintainers
  # The command line is `caterbook`.
  executableName: caterbook-desktop
  syncDesktopName: true
