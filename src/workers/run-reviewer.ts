export { reviewRun } from '../games/sendero/review.js';
