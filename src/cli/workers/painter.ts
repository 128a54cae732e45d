import type { EmojiPicture } from '../../views/pictures/emojis/picture.js';
import { paint, paintEmoji } from '../../views/pictures/paint.js';
import type { Picture } from '../../views/pictures/picture.js';
import { replyWith } from './reply.js';

replyWith((picture: Picture | EmojiPicture) => (picture.kind === 'emoji' ? paintEmoji(picture) : paint(picture)));
