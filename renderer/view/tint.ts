import { useLayoutEffect } from 'preact/hooks';

/** Colours the backdrop for as long as the component is shown. */
export function useTint(colour: string | undefined): void {
  useLayoutEffect(() => {
    if (!colour) return undefined;
    document.body.style.setProperty('--tint', colour);
    return () => void document.body.style.removeProperty('--tint');
  }, [colour]);
}
