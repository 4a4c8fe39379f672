// A table is too loud for a sound.
const PATTERN = [300, 150, 300];

/** Browsers allow it only once the page has been touched. */
export const buzz = () => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(PATTERN);
