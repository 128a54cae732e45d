import { paint } from '../../views/pictures/paint.js';
import { replyWith } from './reply.js';

replyWith(paint);
