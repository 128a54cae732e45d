export { paint, paintEmoji } from '../views/pictures/paint.js';
