// A table is too loud for a sound.
const PATTERN = [300, 150, 300];

/** Browsers allow it only once the page has been touched. */
export function buzz() {
  // eslint-disable-next-line caishen/old-browsers -- iOS has neither this nor vibration
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(PATTERN);
}
