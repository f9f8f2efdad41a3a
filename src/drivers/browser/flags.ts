/** Chromium obeys only the last `--disable-features`, so ours has to repeat Playwright's. A test compares the two. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  'msEdgeUpdateLaunchServicesPreferredVersion',
  'msForceBrowserSignIn',
];

/** Every context gets a window, even when headless, and these start processes for it that no page ever uses. */
const OFF_FOR_SPEED = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'Prewarm',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
];

/** With this, each navigation builds a new frame and compositor, where otherwise only the document is replaced. */
const NEW_FRAME_PER_DOCUMENT = 'RenderDocument';

export const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-smooth-scrolling',
  // A page that sends Cross-Origin-Opener-Policy stays in its tab's process. Contexts never share one, whatever the limit.
  '--renderer-process-limit=1',
  `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...OFF_FOR_SPEED, NEW_FRAME_PER_DOCUMENT]}`,
];
