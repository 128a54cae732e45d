// A browser cannot import discord-api-types, so the numbers are named again here.
export const TYPE = {
  row: 1,
  button: 2,
  select: 3,
  userSelect: 5,
  channelSelect: 8,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
} as const;
