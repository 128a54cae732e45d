export type RunReason = 'not-your-run' | 'no-run' | 'too-little-fuerza' | 'daily-stays' | 'trail-open' | 'no-trail';
