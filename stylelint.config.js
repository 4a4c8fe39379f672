// Holds the styles to package.json's `browserslist`. Each plugin sees things that the other misses.

// Where a browser drops one of these, the page looks plainer and works the same.
const COSMETIC = {
  mdn: [
    "at-rules.page",
    "properties.accent-color",
    "properties.overscroll-behavior",
    "properties.overscroll-behavior-y",
    "properties.print-color-adjust",
    "properties.resize",
    "properties.scrollbar-width",
    "properties.text-underline-offset",
    "properties.text-wrap",
  ],
  caniuse: [
    "css-color-adjust",
    "css-overscroll-behavior",
    "css-paged-media",
    "css-resize",
    "css-scrollbar",
  ],
};

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: COSMETIC.mdn, partialImplementation: true } },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: COSMETIC.caniuse, ignorePartialSupport: true },
    ],
    "property-no-unknown": true,
    "unit-no-unknown": true,
  },
};
